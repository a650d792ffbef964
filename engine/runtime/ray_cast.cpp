#include "engine/runtime/ray_cast.h"

#include "engine/blocks/block_ray.h"

namespace corbel {
namespace {

bool passesNear(const Ray& ray, double reach, const Vec3& centre, double radius) {
    return distance(ray.at(std::clamp(dot(centre - ray.origin, ray.direction), 0.0, reach)), centre) <= radius;
}

} // namespace

Edge RayHit::nearestEdge() const {
    // The normal tips the choice toward the cut edge whose surface is aimed at.
    return Edge::nearest((point - block->centre()) / (block->kind.size() / 2) + 1.5 * normal);
}

std::array<Vec3, 2> RayHit::nearestEdgeEnds() const {
    const auto end = [this](int sign) { return block->centre() + nearestEdge().end(sign) * (block->kind.size() / 2); };
    return {end(-1), end(1)};
}

std::optional<RayHit> castAtSolids(const WorldView& world, const Ray& ray, double reach) {
    std::optional<RayHit> aim;
    const auto take = [&](const std::optional<BlockHit>& hit, std::optional<PieceId> piece, const Pose& grid) {
        if (hit && hit->distance < reach) {
            reach = hit->distance;
            aim = {ray.at(reach), grid.rotation * hit->normal, hit->side, hit->block, piece, grid, reach};
        }
    };
    take(castAtBlocks(world.shown, ray, reach), std::nullopt, {});
    world.pieces.forEach([&](PieceId id, const Piece& piece) {
        if (!world.shows(piece) || !passesNear(ray, reach, piece.pose.position, piece.shape->radius)) {
            return;
        }
        const Pose grid = piece.gridPose();
        const Ray local{grid.toLocal(ray.origin), conjugate(grid.rotation) * ray.direction};
        for (const Block& block : piece.shape->blocks) {
            if (passesNear(local, reach, block.centre(), block.kind.size())) {
                take(castAtBlock(block, local), id, grid);
            }
        }
    });
    return aim;
}

std::optional<RayHit> castRay(const WorldView& world, GroundField& ground, const Ray& ray, double reach) {
    std::optional<RayHit> aim = castAtSolids(world, ray, reach);
    reach = aim ? aim->distance : reach;
    // Where a block's top lies flush with the ground, the block is meant.
    if (const std::optional<GroundHit> hit = ground.cast(ray, reach - 1e-3)) {
        const int axis = largestAxis(abs(hit->normal));
        return RayHit{ray.at(hit->distance), hit->normal, {axis, hit->normal[axis] < 0 ? -1 : 1}, {}, {}, {},
                      hit->distance};
    }
    return aim;
}

Block placementAt(const RayHit& aim, const BlockKind& kind) {
    const int aligned = ~(kind.side - 1);
    if (!aim.block) {
        constexpr double outFromGround = 0.05;
        return {cellAt(aim.point + aim.normal * outFromGround) & aligned, kind};
    }
    const IntBox hit = aim.block->cells();
    Cell cell = clamp(cellAt(aim.point), hit.min, hit.max - 1) & aligned;
    cell[aim.side.axis] = aim.side.sign > 0 ? hit.max[aim.side.axis] : hit.min[aim.side.axis] - kind.side;
    return {cell, kind};
}

} // namespace corbel
