#pragma once

#include "engine/simulation/demolition.h"
#include "engine/structure/cracking/failure.h"

namespace corbel {

/// What may have caused a failure.
struct Suspects {
    std::vector<Disturbance> changes; ///< at least one
    std::vector<Cause> causesOfLoads; ///< for each of its loading's suspects

    /// A load that is to blame, or else the nearest change. A burden counts as one only where nothing else has changed.
    [[nodiscard]] Cause of(std::optional<std::size_t> suspect, const Vec3& at) const;
};

/// The forces that a piece puts on a building, awake or asleep. A sleeping piece keeps those of its last frame.
std::vector<BlockLoad> burdenOn(const JointGraph& graph, PieceId id, const Piece& piece);
/// Those of all pieces, and the pulls of links. It goes through the world once, for any number of buildings.
class BurdenFinder {
public:
    /// `pieces` must not change while it lives.
    BurdenFinder(const PieceSet& pieces, const ThingStates& things);

    [[nodiscard]] std::vector<BlockLoad> on(const JointGraph& graph) const;

private:
    const PieceSet& pieces_;
    std::vector<Box> fallingBounds_;
    PointLoadIndex pulls_;
};

/// `at` is in the world.
inline Event eventOf(const Failure::Break& broken, const Vec3& at, const Cause& cause,
                     std::optional<PieceId> piece = {}) {
    const EventType type = broken.state == JointState::Slipped ? EventType::Slipped : EventType::Cracked;
    return {.type = type,
            .at = at,
            .cause = cause,
            .piece = piece,
            .block = broken.block,
            .load = broken.load,
            .stress = type == EventType::Slipped ? Stress::Shear : Stress::Tension};
}

/// Cracks, crushes and tears out as much of it as still stands.
void carryOut(const Failure& failure, const Suspects& suspects, Demolition& demolition);

} // namespace corbel
