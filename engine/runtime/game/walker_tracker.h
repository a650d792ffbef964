#pragma once

#include "engine/runtime/game/character_controller.h"
#include "engine/runtime/world_view.h"

namespace corbel {

/// Tells a simulation where a walker is, by actions, so that a game can be replayed without one.
class WalkerTracker {
public:
    /// `state` is the present frame, or null at the start.
    explicit WalkerTracker(const Level& level, const SimulationState* state = nullptr);

    /// The next that is due: the first time that the walker is in a zone which a trigger watches, its weight on
    /// another place, or its push on a door in this `frame`.
    std::optional<Action::Operation> next(const CharacterController& character, const WorldView& world,
                                          GroundField& ground, int frame);

private:
    /// The point of the block that bears the walker, if that weight could matter there.
    [[nodiscard]] std::optional<Vec3> foothold(const CharacterController& character, const WorldView& world,
                                               GroundField& ground) const;

    bool weighs_;
    std::map<std::string, Box> watchedZones_; ///< those not yet entered, by name
    std::optional<Vec3> toldFoothold_;
    std::optional<int> lastPush_; ///< its frame
};

} // namespace corbel
