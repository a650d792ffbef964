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
    struct Rank {
        std::uint64_t page;
        std::uint64_t place;
        std::uint32_t index;
    };
    std::vector<Rank> order;
    order.reserve(runs.size());
    for (const BlockRun& run : runs) {
        // The offset keeps negative cells in order.
        const Cell page = run.first.kind.part.isWorld() ? Cell(0) : run.first.kind.part->origin;
        const Cell cell = run.first.cell - page + (1 << 19);
        order.push_back({keyOf(page), keyOf({cell[axis], cell[(axis + 2) % 3], cell[(axis + 1) % 3]}),
                         static_cast<std::uint32_t>(order.size())});
    }
    std::ranges::sort(order, {}, [](const Rank& rank) { return std::pair(rank.page, rank.place); });
    std::vector<BlockRun> merged;
    merged.reserve(runs.size());
    for (const Rank& rank : order) {
        appendOrExtend(merged, runs[rank.index], axis);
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
    appendOrExtend(rows_, BlockRun::within(block), 0);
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
