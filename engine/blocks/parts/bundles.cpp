#include "engine/blocks/parts/bundles.h"

#include "engine/blocks/parts/flat_cut.h"
#include "engine/blocks/parts/recoded_chunks.h"

namespace corbel {
namespace {

using KeptTest = std::function<bool(const BlockKind&)>;

/// The largest bundle that starts with a single block and has only runs that `areFree`: along x first, then z, then y.
template <class Test>
Block grownBundle(const Block& single, const Test& areFree) {
    const glm::bvec3 isUncut = uncutAxesOf(single.kind);
    Int3 counts(1);
    for (const int axis : {0, 2, 1}) {
        Int3 layer = counts;
        layer[axis] = 1;
        while (isUncut[axis] &&
               areFree(BlockRun{{single.cell + axisStep(axis, counts[axis] * single.kind.side), single.kind}, layer})) {
            ++counts[axis];
        }
    }
    Block bundle = single;
    bundle.kind.bundle = Bundle(counts);
    return bundle;
}

void bundleCube(const BlockChunk& chunk, const IntBox& cube, const KeptTest& isKept, BlockChunk& bundled) {
    chunk.forEachTaken(cube, [&](const Int3& start) {
        if (bundled.taken(start)) {
            return;
        }
        Block block = chunk.entryAt(start).blockAt(start);
        if (isBundled(block.kind) && !(isKept && isKept(block.kind))) {
            const BlockKind single = block.kind.single();
            const auto areFree = [&](const BlockRun& run) {
                bool isFree = run.cells().clipped(cube) == run.cells();
                run.forEach([&](const Block& one) {
                    isFree = isFree && chunk.taken(one.cell) && !bundled.taken(one.cell) &&
                             chunk.entryAt(one.cell).kind.single() == single;
                });
                return isFree;
            };
            block = grownBundle({start, single}, areFree);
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

std::vector<Block> splitBundle(const Block& bundle, const BlockTest& isPicked) {
    enum class Mark : std::uint8_t { Left, Picked, Taken };
    const Int3 counts = bundle.kind.bundle.counts();
    std::vector<Mark> marks(bundle.kind.count());
    const auto markOf = [&](const Block& single) -> Mark& {
        const Int3 place = (single.cell - bundle.cell) / int{bundle.kind.side};
        return marks[(place.y * counts.z + place.z) * counts.x + place.x];
    };
    const BlockRun singles = BlockRun::within(bundle);
    singles.forEach([&](const Block& single) { markOf(single) = isPicked(single) ? Mark::Picked : Mark::Left; });
    std::vector<Block> parts;
    singles.forEach([&](const Block& start) {
        const Mark mark = markOf(start);
        const auto areAlike = [&](const BlockRun& run) {
            bool isAlike = run.cells().clipped(bundle.cells()) == run.cells();
            run.forEach([&](const Block& single) { isAlike = isAlike && markOf(single) == mark; });
            return isAlike;
        };
        if (mark != Mark::Taken) {
            BlockRun::within(parts.emplace_back(grownBundle(start, areAlike))).forEach([&](const Block& single) {
                markOf(single) = Mark::Taken;
            });
        }
    });
    return parts;
}

} // namespace corbel
