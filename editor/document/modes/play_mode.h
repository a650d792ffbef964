#pragma once

#include "editor/document/modes/run_modes.h"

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
    double advance(double seconds, const PlaybackChoices& choices, std::vector<EffectEvent>& heard) override;

private:
    void endIfDecided(double seconds);
    /// Moves the world and the player on together, by a frame at most.
    void step(double seconds, bool harms, std::vector<EffectEvent>& heard);

    Spawn spawn_;
    std::optional<Challenge> challenge_;
    Game game_;

    double sinceDecided_ = 0;
    std::optional<Ending> ending_;
};

} // namespace corbel
