#include "engine/physics/collision/compound_shape.h"

#include "engine/blocks/parts/flat_cut.h"

#include <map>

namespace corbel {

CompoundShape::CompoundShape(std::vector<Block> blocks, const Vec3& origin) {
    const auto addPart = [&](const BlockRun& run, const ShapeGeometry* chiselled) {
        const PartRef grid = run.first.kind.part;
        const Box box = run.bounds().moved(-origin);
        parts.push_back({box, chiselled, (grid.isTurned() ? grid->boxOf(run.cells()) : box).size() / 2.0, grid});
    };
    std::vector<Block> cubes;
    std::vector<Block> flats;
    std::map<Shape, const ShapeGeometry*> known;
    sortBlocks(blocks);
    for (const Block& block : blocks) {
        if (block.kind.shape.isCube()) {
            cubes.push_back({block.cell, block.kind.plain()});
        } else if (squareCutOf(block.kind)) {
            flats.push_back({block.cell, block.kind.plain()});
            flats.back().kind.shape = block.kind.shape;
        } else {
            const ShapeGeometry*& geometry = known[block.kind.shape];
            if (geometry == nullptr) {
                geometry = geometries.emplace_back(ShapeGeometry::of(block.kind.shape)).get();
            }
            addPart({block}, geometry);
        }
    }
    for (const BlockRun& run : mergeIntoRuns(cubes)) {
        addPart(run, nullptr);
    }
    for (const BlockRun& run : mergeIntoRuns(flats)) {
        const PartRef grid = run.first.kind.part;
        forEachSolidBox(run, [&](const Box& own) {
            parts.push_back(
                {own.turned(grid->axes).moved(grid->pose.position - origin), nullptr, own.size() / 2.0, grid});
        });
    }
    std::vector<Box> boxes;
    for (const Part& part : parts) {
        boxes.push_back(part.box);
        bounds.include(part.box);
        floats.push_back({toFloat4(part.box.centre()), toFloat4(part.half),
                          static_cast<float>(length(max(-part.box.min, part.box.max)))});
    }
    if (!parts.empty() && geometries.empty() &&
        std::ranges::all_of(parts, [&](const Part& part) { return part.grid == parts[0].grid; })) {
        plainGrid = parts[0].grid;
    }
    tree = BoxTree(boxes);
}

BlockShape::BlockShape(const Block& block, const Vec3& origin)
    : geometry(block.kind.shape.isCube() ? nullptr : ShapeGeometry::of(block.kind.shape)),
      convex{block.centre() - origin, block.kind.part->axes, block.kind.extent() / 2.0, geometry.get()} {}

} // namespace corbel
