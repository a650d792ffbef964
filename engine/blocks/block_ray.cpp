#include "engine/blocks/block_ray.h"

#include "engine/blocks/shape_geometry.h"

namespace corbel {

std::optional<BlockHit> castAtBlock(const Block& block, const Ray& ray) {
    const Mat3& axes = block.kind.part->axes;
    const Vec3 half = block.kind.extent() / 2.0;
    // In these units the box is the cube that shapes are defined on, and a step along the ray is `half.x` metres.
    const Vec3 origin = (ray.origin - block.centre()) * axes / half;
    const Vec3 direction = ray.direction * axes * (half.x / half);
    double enter = std::numeric_limits<double>::lowest();
    double leave = std::numeric_limits<double>::max();
    Vec3 normal = upward;
    const auto geometry = ShapeGeometry::of(block.kind.shape);
    for (const Facet& facet : geometry->facets) {
        const double height = facet.plane.heightOf(origin);
        const double rise = dot(facet.plane.normal, direction);
        if (std::abs(rise) < 1e-12) {
            if (height > 1e-9) {
                return std::nullopt;
            }
        } else if (rise > 0) {
            leave = std::min(leave, -height / rise);
        } else if (-height / rise > enter) {
            enter = -height / rise;
            normal = facet.plane.normal;
        }
    }
    if (enter < -1e-9 || enter > leave + 1e-9) {
        return std::nullopt;
    }
    // On an edge, or on a slope that is as near to two faces, the normal decides, and then the top.
    const Vec3 point = origin + direction * enter + normal * Vec3(1e-6, 1.1e-6, 1e-6);
    const int axis = largestAxis(abs(point));
    return BlockHit{block, std::max(0.0, enter) * half.x, axes * normal, {axis, point[axis] < 0 ? -1 : 1}};
}

namespace {

/// A voxel traversal, from cell wall to cell wall.
std::optional<BlockHit> castAtPart(const BlockGrid& blocks, const Part& part, const Ray& whole, double from,
                                   double reach) {
    const Ray ray{(whole.origin - part.pose.position) * part.axes, whole.direction * part.axes};
    const auto cellAt = [&](const Vec3& point) { return floorToInt(point / part.cell) + part.origin; };
    Cell cell = cellAt(ray.at(from));
    for (double travelled = from; travelled <= reach;) {
        if (const std::optional<Block> block = blocks.at(cell)) {
            if (const std::optional<BlockHit> hit = castAtBlock(*block, whole)) {
                return hit->distance <= reach ? hit : std::nullopt;
            }
        }
        // Leave this cell, or its whole chunk if that is empty.
        const Int3 key = cell >> BlockChunk::shift;
        const IntBox crossed = blocks.chunks().find(key) != nullptr ? IntBox{cell, cell + 1} : BlockChunk::cellsOf(key);
        const Box walls = part.boxOf(crossed);
        Vec3 exits(std::numeric_limits<double>::max());
        for (int axis = 0; axis < 3; ++axis) {
            if (ray.direction[axis] != 0) {
                exits[axis] =
                    ((ray.direction[axis] > 0 ? walls.max : walls.min)[axis] - ray.origin[axis]) / ray.direction[axis];
            }
        }
        const int axis = largestAxis(-exits);
        travelled = exits[axis];
        const Cell before = cell;
        cell = clamp(cellAt(ray.at(std::min(travelled, reach))), crossed.min, crossed.max - 1);
        for (int other = 0; other < 3; ++other) {
            // Rounding must not take a step back, or the walk would never end.
            cell[other] =
                ray.direction[other] < 0 ? std::min(cell[other], before[other]) : std::max(cell[other], before[other]);
        }
        cell[axis] = ray.direction[axis] > 0 ? crossed.max[axis] : crossed.min[axis] - 1;
    }
    return std::nullopt;
}

} // namespace

std::optional<BlockHit> castAtBlocks(const BlockGrid& blocks, const Ray& ray, double reach) {
    constexpr double stretch = 8;
    std::optional<BlockHit> nearest = castAtPart(blocks, *PartRef(), ray, 0, reach);
    reach = nearest ? nearest->distance : reach;
    for (int step = 0; blocks.hasParts() && step * stretch < reach; ++step) {
        const double from = step * stretch;
        const Box swept = Box{ray.at(from), ray.at(from)}.swept(ray.direction * stretch);
        for (const PartRef part : blocks.chunks().partsNear(swept)) {
            if (const std::optional<BlockHit> hit =
                    castAtPart(blocks, *part, ray, from, std::min(reach, from + stretch))) {
                nearest = hit;
                reach = hit->distance;
            }
        }
    }
    return nearest;
}

} // namespace corbel
