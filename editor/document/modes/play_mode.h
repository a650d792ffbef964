#pragma once

#include "editor/document/modes/run_modes.h"

namespace corbel {

/// For players: it runs in real time with no scenario, and keeps little history, which is seldom wanted. If the level
/// has a challenge, that is the game.
class PlayMode final : public RunMode {
public:
    PlayMode(Session& session, const Spawn& spawn);

    [[nodiscard]] ModeKind kind() const override { return ModeKind::Play; }
    Player* player() override { return &player_; }
    const Challenge* challenge() override { return challenge_ ? &*challenge_ : nullptr; }
    const Ending* ending() override { return ending_ ? &*ending_ : nullptr; }
    /// The player stays where it is, unless the game was over.
    void restart() override;
    double advance(double seconds, const PlaybackChoices& choices, std::vector<EffectEvent>& heard) override;

private:
    GroundField& ground();

    /// Records the first time that the player is in a zone which a trigger watches.
    void enterZones();
    /// The point of the block that bears the player, if their weight could matter there.
    std::optional<Vec3> foothold();
    /// Records where the player stands, whenever that has changed enough.
    void weigh();
    void endIfDecided(double seconds);
    /// Moves the world and the player on together, by a frame at most.
    void step(double seconds, bool harms, std::vector<EffectEvent>& heard);

    Spawn spawn_;
    std::optional<Challenge> challenge_;
    std::map<std::string, Box> watchedZones_; ///< those not yet entered, by name
    GroundField ground_;
    Player player_;
    std::optional<Vec3> recordedFoothold_;
    double sinceDecided_ = 0;
    std::optional<Ending> ending_;
};

} // namespace corbel
