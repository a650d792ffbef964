#include "engine/physics/part_set.h"

namespace corbel {

PartSet::PartSet(std::vector<Block> blocks, const Vec3& origin) {
    const auto addPart = [&](const IntBox& cells, const ShapeGeometry* chiselled) {
        parts.push_back({toMetres(cells).moved(-origin), chiselled});
    };
    std::vector<Block> cubes;
    sortBlocks(blocks);
    for (const Block& block : blocks) {
        if (block.kind.shape.isCube()) {
            cubes.push_back({block.cell, {.side = block.kind.side}});
        } else {
            addPart(block.cells(), &ShapeGeometry::of(block.kind.shape));
        }
    }
    for (const BlockRun& run : mergeIntoRuns(cubes)) {
        addPart(run.cells(), nullptr);
    }
    std::vector<Box> boxes;
    for (const Part& part : parts) {
        boxes.push_back(part.box);
        bounds.include(part.box);
    }
    tree = BoxTree(boxes);
}

Convex convexOf(const Block& block, const Vec3& origin) {
    return {block.centre() - origin, Mat3(1), Vec3(block.kind.size() / 2),
            block.kind.shape.isCube() ? nullptr : &ShapeGeometry::of(block.kind.shape)};
}

} // namespace corbel
