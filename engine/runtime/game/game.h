#pragma once

#include "engine/runtime/game/gear_plan.h"
#include "engine/runtime/game/player.h"
#include "engine/runtime/game/walker_tracker.h"
#include <variant>

namespace corbel {

/// The tools of free play that no challenge counts.
enum class FreeTool : std::uint8_t { Blast, Throw, Dig, Build };

struct ToolUse {
    std::variant<Gear, FreeTool> tool;
    Ray sight;
    double chargeDelay = 0; ///< in seconds
    double radius = 2.5;    ///< of a blast, or of a ball of ground
    std::uint8_t ballSide = BlockKind().side;
    int pendingUses = 0; ///< of this gear, that the state does not show yet
};

constexpr double throwSpeed = 35;
constexpr double blastStrength = 400;

/// The nearest point in the world on a grid of this many steps a metre. The default keeps files readable.
inline Vec3 snappedIntoWorld(const Vec3& point, double perMetre = 100) {
    return clamp(round(point * perMetre) / perMetre, worldBounds.min, worldBounds.max);
}

ThrowAction ballThrown(const Vec3& from, const Vec3& velocity, std::uint8_t side);

/// How a level is played: the player's body, reach and tools. The window, the C interface and the web page all feed
/// it input and frames. It changes no frame, but answers with the actions that its host is to carry out.
///
/// Without a player, as from a camera, the tools reach all that is seen.
class Game {
public:
    explicit Game(Level level) : level_(std::move(level)), tracker_(level_) {}

    [[nodiscard]] const Level& level() const { return level_; }
    /// Null while there is none.
    Player* player() { return player_ ? &*player_ : nullptr; }
    void placePlayer(const Spawn& spawn, const SimulationState& state);
    /// Returns what takes the player's weight off the world, if that has it.
    std::optional<Action::Operation> removePlayer(const SimulationState& state);
    /// The world has gone to another time, and must be told anew where the player is.
    void rejoin(const SimulationState& state) { tracker_ = WalkerTracker(level_, &state); }
    /// Moves the player on, and returns the harm that it came to. `effects` are those of the last step.
    std::optional<Harm> walk(double seconds, const SimulationState& state, std::span<const EffectEvent> effects,
                             std::vector<EffectEvent>& heard);
    /// The next that is due, of the player's weight or of a zone that it has entered.
    std::optional<Action::Operation> nextWalkerAction(const SimulationState& state);

    /// None in free play, where nothing is counted.
    [[nodiscard]] std::optional<int> left(Gear gear, const SimulationState& state) const;
    /// What the gear of `use` would do, or why it cannot.
    Result<GearAction> plan(const ToolUse& use, const SimulationState& state, GearHints& hints);
    /// Tosses what is carried, or else uses the tool.
    Result<Action::Operation> use(const ToolUse& use, const SimulationState& state);
    [[nodiscard]] static int primedCharges(const SimulationState& state);
    [[nodiscard]] bool awaitsOrdeal(const SimulationState& state) const {
        return level_.challenge && state.things.awaitsEntry(level_.challenge->ordeal);
    }
    /// Fires the charges that are stuck on, or without any lets the challenge's ordeal begin.
    [[nodiscard]] Result<Action::Operation> fire(const SimulationState& state) const;
    /// Whether time must pass even in a world at rest. Looking around and preparing are free.
    [[nodiscard]] bool isClockRunning(const SimulationState& state) const;
    /// What keeps the piece in the hand before the player's eyes, if that is due.
    std::optional<Action::Operation> carry(const Ray& sight, const SimulationState& state);
    [[nodiscard]] Action::Operation putDown(const Ray& sight) const;

private:
    [[nodiscard]] WorldView viewOf(const SimulationState& state) const {
        return WorldView::of(state, level_.materials);
    }
    GroundField& groundOf(const SimulationState& state);
    [[nodiscard]] Vec3 handPlace(const Ray& sight) const;
    std::optional<Vec3> winchPlaceFor(const Ray& sight, const SimulationState& state);
    Result<Action::Operation> useFree(FreeTool tool, const ToolUse& use, const SimulationState& state);

    Level level_;
    GroundField ground_;
    std::optional<Player> player_;
    WalkerTracker tracker_;
    double grabDistance_ = 0;
    int lastCarryFrame_ = 0;
};

} // namespace corbel
