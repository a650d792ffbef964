#include "engine/blocks/block.h"

#include "engine/blocks/shape_geometry.h"

namespace corbel {

void sortBlocks(std::vector<Block>& blocks) {
    if (!std::ranges::is_sorted(blocks, GridOrder(), &Block::cell)) {
        std::ranges::sort(blocks, GridOrder(), &Block::cell);
    }
}

IntBox cellsAround(std::span<const Block> blocks) {
    IntBox around = blocks.empty() ? IntBox() : blocks[0].cells();
    for (const Block& block : blocks) {
        around = {min(around.min, block.cell), max(around.max, block.cells().max)};
    }
    return around;
}

IntBox Block::cover() const {
    return kind.part.isWorld() ? cells() : cellsCovering(bounds());
}

Vec3 Block::nearestPointTo(const Vec3& point) const {
    const Box own = box();
    if (kind.part.isWorld()) {
        return clamp(point, own.min, own.max);
    }
    const Pose& part = kind.part->pose;
    return part.toWorld(clamp(part.toLocal(point), own.min, own.max));
}

bool Block::holds(const Vec3& point) const {
    const Vec3 local = kind.part->pose.toLocal(point);
    return all(greaterThanEqual(local, box().min)) && all(lessThan(local, box().max));
}

Block Block::singleNear(const Vec3& point) const {
    const Vec3 steps = (kind.part->pose.toLocal(point) - box().min) / kind.size();
    return {cell + Int3(clamp(steps, Vec3(0), Vec3(kind.bundle.counts() - 1))) * int{kind.side}, kind.single()};
}

Box boundsAround(std::span<const Block> blocks) {
    Box around;
    for (const Block& block : blocks) {
        around.include(block.bounds());
    }
    return around;
}

std::int64_t countOf(std::span<const Block> blocks) {
    std::int64_t count = 0;
    for (const Block& block : blocks) {
        count += block.kind.count();
    }
    return count;
}

BlockRun inFrame(BlockRun run, const Frame& frame) {
    const Part& old = *run.first.kind.part;
    run.first.kind.part = PartRef({frame, old.isFine, old.beam});
    run.first.cell += run.first.kind.part->origin - old.origin;
    return run;
}

double massOf(const BlockKind& kind, const MaterialTable& materials) {
    const double share = kind.shape.isCube() ? 1 : volumeShareOf(kind.shape);
    return materials[kind.material].physics.density * kind.volume() * share;
}

Vec3 centroidOf(const BlockKind& kind) {
    return kind.shape.isCube() ? Vec3(0)
                               : kind.part->axes * (ShapeGeometry::of(kind.shape)->centroid * kind.extent() / 2.0);
}

} // namespace corbel
