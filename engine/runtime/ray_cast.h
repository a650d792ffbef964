#pragma once

#include "engine/runtime/world_view.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// The first thing that a ray meets.
struct RayHit {
    Vec3 point;
    Vec3 normal;
    Face side;                    ///< of the block's cube; on the ground, the way it faces most
    std::optional<Block> block;   ///< none on the ground
    std::optional<PieceId> piece; ///< if the block is loose
    Pose grid;                    ///< of the block
    double distance = 0;          ///< along the ray

    [[nodiscard]] bool isStanding() const { return block && !piece; }
    /// The block that was hit, or of a bundle the one under the point.
    [[nodiscard]] Block single() const { return block->singleNear(grid.toLocal(point)); }
    /// Both are for a standing block.
    [[nodiscard]] Edge nearestEdge() const;
    [[nodiscard]] std::array<Vec3, 2> nearestEdgeEnds() const;
};

constexpr double aimingReach = 600;

/// Through the ground, at blocks and pieces alone.
std::optional<RayHit> castAtSolids(const WorldView& world, const Ray& ray, double reach = aimingReach);
std::optional<RayHit> castRay(const WorldView& world, GroundField& ground, const Ray& ray, double reach = aimingReach);

/// Where a block of this kind goes: on the ground around the point just above the hit, and on a block flush against
/// the side that was hit. Across that side it is aligned to its own size. It takes the frame of the block that was hit.
Block placementAt(const RayHit& aim, BlockKind kind, const Frame& onGround = {});

} // namespace corbel
