#pragma once

#include "editor/document/modes/run_modes.h"
#include "engine/runtime/game/planning.h"

namespace corbel {

/// For players: it runs in real time with no scenario, and keeps little history, which is seldom wanted. If the level
/// has a challenge, that is the game.
class PlayMode final : public RunMode {
public:
    PlayMode(Session& session, const Spawn& spawn);

    [[nodiscard]] ModeKind kind() const override { return ModeKind::Play; }
    Game* game() override { return &game_; }
    const Challenge* challenge() override { return challenge_ ? &*challenge_ : nullptr; }
    const Ending* ending() override { return ending_ ? &*ending_ : nullptr; }
    /// The player stays where it is, unless the game was over.
    void restart() override;
    /// The same, but with a plan, up to its frame. If it has later steps, the player only watches those.
    void resume(const Replan& replan);
    [[nodiscard]] Planning planning();
    /// Whether the run is that of a plan which the player was handed, and has not touched.
    [[nodiscard]] bool isWatched();
    /// How many hints have been asked for. It lasts from try to try.
    [[nodiscard]] std::size_t hintsShown() const { return hintsShown_; }
    /// Returns whether there was another.
    bool showHint();
    double advance(double seconds, const PlaybackChoices& choices, std::vector<EffectEvent>& heard) override;

private:
    void rejoin();
    void endIfDecided(double seconds);
    /// Moves the world and the player on together, by a frame at most.
    void step(double seconds, bool harms, std::vector<EffectEvent>& heard);

    Spawn spawn_;
    std::optional<Challenge> challenge_;
    Game game_;

    std::optional<std::vector<Action>> watched_;
    std::size_t hintsShown_ = 0;
    double sinceDecided_ = 0;
    std::optional<Ending> ending_;
};

} // namespace corbel
