#include "engine/blocks/joins/run_merger.h"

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
        // The offset keeps negative cells in order.
        const Cell cell = run.first.cell + (1 << 20);
        order.emplace_back(keyOf({cell[axis], cell[(axis + 2) % 3], cell[(axis + 1) % 3]}), order.size());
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

std::vector<BlockRun> mergeIntoRuns(std::span<const Block> blocks) {
    RunMerger merger;
    std::ranges::for_each(blocks, [&](const Block& block) { merger.add(block); });
    return merger.runs();
}

void RunMerger::add(const Block& block) {
    if (!rows_.empty()) {
        BlockRun& row = rows_.back();
        const Cell& start = row.first.cell;
        if (block.cell == Cell(start.x + row.count.x * block.kind.side, start.y, start.z) &&
            block.kind == row.first.kind) {
            ++row.count.x;
            return;
        }
    }
    rows_.push_back({block});
}

std::vector<BlockRun> RunMerger::runs() const {
    std::vector<BlockRun> runs = mergedAlong(rows_, 0);
    for (const int axis : {2, 1}) {
        runs = mergedAlong(runs, axis);
    }
    std::ranges::sort(runs, GridOrder(), [](const BlockRun& run) { return run.first.cell; });
    return runs;
}

} // namespace corbel
