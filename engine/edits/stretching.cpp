#include "engine/edits/stretching.h"

namespace corbel {
namespace {

using Slices = std::vector<std::vector<Block>>;

/// Counted inward from `face`, in step with the largest blocks.
Slices slicesOf(const BlockGrid& blocks, Face face, int stride) {
    std::optional<int> phase;
    blocks.forEach(
        [&](const Block& block) { phase = !phase && block.kind.side == stride ? block.cell[face.axis] : phase; });
    const auto indexOf = [&](int cell) { return floorToInt(static_cast<double>(cell - phase.value_or(0)) / stride); };
    const IntBox cells = blocks.cells();
    const int first = indexOf(cells.min[face.axis]);
    Slices slices(indexOf(cells.max[face.axis] - 1) - first + 1);
    blocks.forEach([&](const Block& block) { slices[indexOf(block.cell[face.axis]) - first].push_back(block); });
    if (face.sign > 0) {
        std::ranges::reverse(slices);
    }
    return slices;
}

/// The first of `count` slices in a row that are most like the one after each.
std::size_t plainestOf(const Slices& slices, std::size_t count, const BlockGrid& blocks, const Int3& inward) {
    std::vector<double> likeness(slices.size());
    for (std::size_t index = 0; index + 1 < slices.size(); ++index) {
        const auto repeated = std::ranges::count_if(
            slices[index], [&](const Block& block) { return blocks.holds({block.cell + inward, block.kind}); });
        likeness[index + 1] =
            likeness[index] +
            static_cast<double>(repeated) /
                static_cast<double>(std::max({slices[index].size(), slices[index + 1].size(), std::size_t{1}}));
    }
    std::size_t best = 0;
    for (std::size_t index = 1; index + count < slices.size(); ++index) {
        if (likeness[index + count] - likeness[index] > likeness[best + count] - likeness[best] + 1e-9) {
            best = index;
        }
    }
    return best;
}

} // namespace

int coarsestSideIn(const BlockGrid& blocks) {
    int side = 1;
    blocks.chunks().forEach([&](const Int3&, const BlockChunk& chunk) {
        for (const BlockChunk::Entry& entry : chunk.palette()) {
            side = std::max<int>(side, entry.cells > 0 ? entry.kind.side : 1);
        }
    });
    return side;
}

Result<BlockEdit> stretchBlocks(const Level& level, const BlockGrid& blocks, Face face, int cells,
                                const PieceSet& rubble) {
    const int stride = coarsestSideIn(blocks);
    const Slices slices = slicesOf(blocks, face, stride);
    const int steps = cells / stride;
    const auto dropped = static_cast<std::size_t>(std::max(0, -steps));
    const std::size_t cut = plainestOf(slices, std::max<std::size_t>(1, dropped), blocks, face.step() * -stride);
    if (const auto limit = limitPassedBy(blocks.cells().moved(face.step() * std::max(0, cells)),
                                         std::ssize(slices[cut]) * steps, level.blocks)) {
        return failure("", *limit);
    }
    BlockGrid lifted;
    for (const std::vector<Block>& slice : std::span(slices).first(cut + dropped)) {
        std::ranges::for_each(slice, [&](const Block& block) { lifted.insert(block); });
    }
    BlockEdit edit = eraseBlocks(level, lifted);
    std::optional<std::string> obstacle;
    const auto place = [&](const std::vector<Block>& slice, int by) {
        for (Block block : slice) {
            block.cell += face.step() * by;
            const std::optional<Block> other = edit.level.blocks.firstIn(block.cells());
            // Blocks that are out of step with the slices may meet their own kin, and then give way.
            if (other && (edit.added.holds(*other) || blocks.holds(*other))) {
                continue;
            }
            obstacle = obstacle ? obstacle : obstacleTo(block, edit.level.blocks, rubble);
            if (!obstacle) {
                edit.level.blocks.insert(block);
                edit.added.insert(block);
            }
        }
    };
    for (const std::vector<Block>& slice : std::span(slices).first(cut)) {
        place(slice, cells);
    }
    for (int step = 1; step <= steps; ++step) {
        place(slices[cut], step * stride);
    }
    return obstacle ? failure("", *obstacle) : Result<BlockEdit>(std::move(edit));
}

} // namespace corbel
