#include "engine/blocks/block.h"

#include "engine/blocks/shape_geometry.h"

namespace corbel {
namespace {

bool continues(const BlockRun& run, const BlockRun& next, int axis) {
    Int3 count = run.count;
    count[axis] = next.count[axis];
    return next.first.cell == run.first.cell + axisStep(axis, run.count[axis] * run.first.kind.side) &&
           next.count == count && next.first.kind == run.first.kind;
}

void appendOrExtend(std::vector<BlockRun>& runs, const BlockRun& next, int axis) {
    if (!runs.empty() && continues(runs.back(), next, axis)) {
        runs.back().count[axis] += next.count[axis];
    } else {
        runs.push_back(next);
    }
}

std::vector<BlockRun> mergedAlong(const std::vector<BlockRun>& runs, int axis) {
    // Sorting packed keys is several times as fast as sorting the runs.
    std::vector<std::pair<std::uint64_t, std::uint32_t>> order;
    order.reserve(runs.size());
    for (const BlockRun& run : runs) {
        const glm::vec<3, std::uint64_t> bits(run.first.cell + (1 << 20));
        order.emplace_back(bits[(axis + 1) % 3] << 42 | bits[(axis + 2) % 3] << 21 | bits[axis], order.size());
    }
    std::ranges::sort(order, {}, &std::pair<std::uint64_t, std::uint32_t>::first);
    std::vector<BlockRun> merged;
    merged.reserve(runs.size());
    for (const auto& [key, index] : order) {
        appendOrExtend(merged, runs[index], axis);
    }
    return merged;
}

} // namespace

void sortBlocks(std::vector<Block>& blocks) {
    std::ranges::sort(blocks, GridOrder(), &Block::cell);
}

IntBox cellsAround(std::span<const Block> blocks) {
    IntBox around = blocks.empty() ? IntBox() : blocks[0].cells();
    for (const Block& block : blocks) {
        around = {min(around.min, block.cell), max(around.max, block.cells().max)};
    }
    return around;
}

std::vector<BlockRun> mergeIntoRuns(std::span<const Block> blocks) {
    std::vector<BlockRun> runs;
    for (const Block& block : blocks) {
        appendOrExtend(runs, {block}, 0);
    }
    for (const int axis : {0, 2, 1}) {
        runs = mergedAlong(runs, axis);
    }
    std::ranges::sort(runs, GridOrder(), [](const BlockRun& run) { return run.first.cell; });
    return runs;
}

double massOf(const BlockKind& kind, const MaterialTable& materials) {
    const double share = kind.shape.isCube() ? 1 : volumeShareOf(kind.shape);
    return materials[kind.material].physics.density * kind.cubeVolume() * share;
}

} // namespace corbel
