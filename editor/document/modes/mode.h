#pragma once

#include "editor/document/modes/playback.h"
#include "editor/document/shown_blocks.h"
#include "engine/runtime/game/game.h"
#include "engine/runtime/ray_cast.h"

#include <span>

namespace corbel {

enum class ModeKind : std::uint8_t { Edit, Simulate, Play };

/// How the user wants simulations played.
struct PlaybackChoices {
    double speed = 1;
    std::optional<EventType> pauseOn;
    bool harms = false; ///< the player
};

/// How a game came to its end.
struct Ending {
    Score score;
    std::optional<Harm> harm;

    [[nodiscard]] bool isWon() const { return !harm && score.outcome == Score::Outcome::Won; }
};

/// What the window is doing with the level. The same gesture is an undo step in Edit mode and a recorded action in the
/// other two, so tools and views say what they want, and the mode decides how.
class Mode {
public:
    virtual ~Mode() = default;

    [[nodiscard]] virtual ModeKind kind() const = 0;
    /// Whether it works on the level itself. Only then is there a use for drag shapes, the mirror plane, the selection
    /// and the marks of what floats or is overloaded.
    [[nodiscard]] bool isAuthoring() const { return kind() == ModeKind::Edit; }
    /// Each is null in a mode that has none.
    virtual Playback* playback() { return nullptr; }
    virtual Game* game() { return nullptr; }
    Player* player() { return game() != nullptr ? game()->player() : nullptr; }
    /// Each is null but in Play mode: in a level that has one, and once the game is over.
    virtual const Challenge* challenge() { return nullptr; }
    virtual const Ending* ending() { return nullptr; }

    /// Each is brought up to date when it is asked for, at the cost of what changed.
    virtual WorldView world() = 0;
    /// Those of some standing blocks that are shown. `cache` keeps the answer for the next call.
    virtual BlockGrid shownPartOf(const BlockGrid& blocks, ShownBlocks& cache) = 0;
    /// The level with the blocks that stand now, to try an edit on.
    virtual Level levelNow() = 0;
    /// Whether tools may change this standing block.
    [[nodiscard]] virtual bool isEditable(const Block& block) const = 0;

    virtual void eraseLoose(const RayHit& aim) = 0;

    /// Why the aimed block cannot be changed, if it is locked.
    std::optional<std::string> refusalToEdit(const RayHit& aim);
};

} // namespace corbel
