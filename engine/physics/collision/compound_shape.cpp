#include "engine/physics/collision/compound_shape.h"

#include "engine/blocks/parts/flat_cut.h"

#include <map>

namespace corbel {
namespace {

/// So that it merges with its like, whatever their materials.
Block withOnlyItsShape(const Block& block) {
    Block bare{block.cell, block.kind.plain()};
    bare.kind.shape = block.kind.shape;
    return bare;
}

/// Equal blocks make one longer solid along an axis that none of their planes leans to, as in the nose of a step.
template <class Visit>
void forEachPrismIn(const BlockRun& run, const Visit& visit) {
    // The ground is probed at the ends and the middle of such a solid, so it is a metre long at most.
    const Int3 most = mix(Int3(1), Int3(2 * fineCells / run.first.kind.side), uncutAxesOf(run.first.kind));
    IntBox{Int3(0), (run.count + most - 1) / most}.forEach([&](const Int3& index) {
        const Int3 start = index * most;
        visit(BlockRun{{run.first.cell + start * int{run.first.kind.side}, run.first.kind},
                       min(most, run.count - start)});
    });
}

} // namespace

CompoundShape::CompoundShape(std::vector<Block> blocks, const Vec3& origin) {
    const auto addPart = [&](const BlockRun& run, const ShapeGeometry* chiselled) {
        const PartRef grid = run.first.kind.part;
        const Box box = run.bounds().moved(-origin);
        parts.push_back({box, chiselled, (grid.isTurned() ? grid->boxOf(run.cells()) : box).size() / 2.0, grid});
    };
    std::vector<Block> cubes;
    std::vector<Block> flats;
    std::vector<Block> prisms;
    std::map<Shape, const ShapeGeometry*> known;
    sortBlocks(blocks);
    for (const Block& block : blocks) {
        if (block.kind.shape.isCube()) {
            cubes.push_back({block.cell, block.kind.plain()});
        } else if (squareCutOf(block.kind)) {
            flats.push_back(withOnlyItsShape(block));
        } else {
            const ShapeGeometry*& geometry = known[block.kind.shape];
            if (geometry == nullptr) {
                geometry = geometries.emplace_back(ShapeGeometry::of(block.kind.shape)).get();
            }
            if (isBundled(block.kind)) {
                prisms.push_back(withOnlyItsShape(block));
            } else {
                addPart({block}, geometry);
            }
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
    for (const BlockRun& run : mergeIntoRuns(prisms)) {
        forEachPrismIn(run, [&](const BlockRun& prism) { addPart(prism, known[run.first.kind.shape]); });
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
