#pragma once

#include "editor/document/session.h"

namespace corbel {

/// The first thing that a ray meets.
struct Aim {
    Vec3 point;
    Vec3 normal;
    Face side;                    ///< of the block's cube; on the ground, the way it faces most
    std::optional<Block> block;   ///< none on the ground
    std::optional<PieceId> piece; ///< if the block is loose
    Pose grid;                    ///< of the block

    [[nodiscard]] bool isStanding() const { return block && !piece; }
    /// Both are for a standing block.
    [[nodiscard]] Edge nearestEdge() const;
    [[nodiscard]] std::array<Vec3, 2> nearestEdgeEnds() const;
};

constexpr double aimingReach = 600;

std::optional<Aim> aimAt(const WorldView& world, GroundField& ground, const Ray& ray, double reach = aimingReach);

/// Why the aimed block cannot be changed, if it is locked.
std::optional<std::string> refusalToEdit(Session& session, const Aim& aim);

/// Where a block of this kind goes: on the ground around the point just above the hit, and on a block flush against
/// the side that was hit. Across that side it is aligned to its own size.
Block placementAt(const Aim& aim, const BlockKind& kind);

} // namespace corbel
