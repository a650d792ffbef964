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
    return Edge::nearest(single().pose().toLocal(point) / (single().kind.extent() / 2.0) +
                         1.5 * normal * block->kind.part->axes);
}

std::array<Vec3, 2> RayHit::nearestEdgeEnds() const {
    const auto end = [this](int sign) {
        return single().pose().toWorld(nearestEdge().end(sign) * single().kind.extent() / 2.0);
    };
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
            if (passesNear(local, reach, block.centre(), length(block.kind.extent()))) {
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

Block placementAt(const RayHit& aim, BlockKind kind, const Frame& onGround) {
    kind.part = PartRef({aim.isStanding() ? aim.block->kind.part->frame : onGround, kind.part.isFine()});
    const Part& part = *kind.part;
    const int aligned = ~(kind.side - 1);
    const auto cellOf = [&](const Vec3& point) { return part.cellsIn({point, point}).min; };
    if (!aim.block || aim.block->kind.part.isBeam() || aim.block->kind.part->frame != part.frame) {
        constexpr double outFromSurface = 0.05;
        return {cellOf(part.pose.toLocal(aim.point + aim.normal * outFromSurface)) & aligned, kind};
    }
    const IntBox hit = part.cellsIn(aim.block->box().grown(-fineCellSize / 2));
    Cell cell = clamp(cellOf(part.pose.toLocal(aim.point)), hit.min, hit.max - 1) & aligned;
    const int axis = aim.side.axis;
    cell[axis] = aim.side.sign > 0 ? hit.max[axis] : hit.min[axis] - kind.side;
    if (part.isFine) {
        cell[axis] = (cell[axis] + (aim.side.sign > 0 ? kind.side - 1 : 0)) & aligned;
    }
    return {cell, kind};
}

} // namespace corbel
