#include "engine/blocks/parts/bundles.h"

#include "engine/blocks/parts/flat_cut.h"
#include "engine/blocks/parts/recoded_chunks.h"

namespace corbel {
namespace {

using KeptTest = std::function<bool(const BlockKind&)>;

/// Takes the largest box that starts at each free cell: along x first, then z, then y.
void bundleCube(const BlockChunk& chunk, const IntBox& cube, const KeptTest& isKept, BlockChunk& bundled) {
    chunk.forEachTaken(cube, [&](const Int3& start) {
        if (bundled.taken(start)) {
            return;
        }
        Block block = chunk.entryAt(start).blockAt(start);
        if (isBox(block.kind) && !(isKept && isKept(block.kind))) {
            const BlockKind single = block.kind.single();
            const auto areFree = [&](const BlockRun& run) {
                bool isFree = run.cells().clipped(cube) == run.cells();
                run.forEach([&](const Block& one) {
                    isFree = isFree && chunk.taken(one.cell) && !bundled.taken(one.cell) &&
                             chunk.entryAt(one.cell).kind.single() == single;
                });
                return isFree;
            };
            const glm::bvec3 isUncut = uncutAxesOf(single);
            Int3 counts(1);
            for (const int axis : {0, 2, 1}) {
                Int3 layer = counts;
                layer[axis] = 1;
                while (isUncut[axis] &&
                       areFree({{start + axisStep(axis, counts[axis] * single.side), single}, layer})) {
                    ++counts[axis];
                }
            }
            block = {start, single};
            block.kind.bundle = Bundle(counts);
        }
        bundled.fill(block.cells(), block);
    });
}

BlockChunk bundledChunk(const BlockChunk& chunk, const KeptTest& isKept) {
    BlockChunk bundled;
    IntBox{Int3(0), Int3(BlockChunk::side / fineCells)}.forEach(
        [&](const Int3& cube) { bundleCube(chunk, {cube * fineCells, (cube + 1) * fineCells}, isKept, bundled); });
    return bundled;
}

} // namespace

void bundleFineBlocks(BlockGrid& blocks, Shared<DamageMap>& damage, const BlockGrid& earlier, const KeptTest& isKept) {
    if (!blocks.hasParts()) {
        return;
    }
    RecodedChunks known([&](const BlockChunk& chunk) { return bundledChunk(chunk, isKept); });
    const BlockGrid before = blocks;
    before.chunks().forEachChange(earlier.chunks(), [&](const Int3& key, const BlockChunk*, const BlockChunk* chunk) {
        if (chunk != nullptr && chunk->part().isFine()) {
            blocks.recode(key, known.of(*chunk));
        }
    });
    const Shared<DamageMap> old = damage;
    for (const auto& [cell, amount] : *old) {
        if (const std::optional<Block> block = blocks.at(cell); block && block->cell != cell) {
            damage.edit().erase(cell);
            damage.edit()[block->cell] += amount;
        }
    }
}

} // namespace corbel
