#include "engine/blocks/block_grid.h"

namespace corbel {
namespace {

/// Adds to `missing` the blocks that start in `chunk` and are not in `other`, the same chunk of another grid.
void collectMissing(const Int3& key, const BlockChunk* chunk, const BlockChunk* other, std::vector<Block>& missing) {
    if (chunk == nullptr) {
        return;
    }
    const bool isAlike = other != nullptr && chunk->isCodedLike(*other);
    const BlockChunk::Starts starts = chunk->starts();
    IntBox{Int3(0), {1, BlockChunk::side, BlockChunk::side}}.forEach([&](const Int3& row) {
        if (!starts.has(row.y, row.z) || chunk->row(row.y, row.z) == 0 ||
            (isAlike && chunk->hasRowOf(*other, row.y, row.z))) {
            return;
        }
        for (unsigned bits = chunk->row(row.y, row.z); bits != 0;) {
            const Int3 local(std::countr_zero(bits), row.y, row.z);
            const Cell cell = key * BlockChunk::side + local;
            const Block block = chunk->entryAt(local).blockAt(cell);
            if (block.cell == cell &&
                (other == nullptr || !other->taken(local) || other->entryAt(local).blockAt(cell) != block)) {
                missing.push_back(block);
            }
            bits &= ~0U << (local.x + block.cells().max.x - cell.x);
        }
    });
}

} // namespace

BlockGrid::BlockGrid(std::span<const Block> blocks) {
    for (const Block& block : blocks) {
        insert(block);
    }
}

std::optional<Block> BlockGrid::firstIn(const IntBox& cells) const {
    std::optional<Block> first;
    forEachIn(cells, [&](const Block& block) { first = first.value_or(block); });
    return first;
}

std::vector<Block> BlockGrid::blocksIn(const IntBox& cells) const {
    std::vector<Block> found;
    forEachIn(cells, [&](const Block& block) { found.push_back(block); });
    return found;
}

std::vector<Block> BlockGrid::blocksNear(const Box& box) const {
    std::vector<Block> found;
    forEachNear(box, [&](const Block& block) { found.push_back(block); });
    sortBlocks(found);
    return found;
}

std::optional<Block> BlockGrid::holding(const Vec3& point) const {
    std::optional<Block> nearest = at(cellAt(point));
    forEachInPartsNear({point, point}, [&](const Block& block) {
        if (block.holds(point) && (!nearest || distance(block.centre(), point) < distance(nearest->centre(), point))) {
            nearest = block;
        }
    });
    return nearest;
}

std::optional<Block> BlockGrid::firstInTheWayOf(const BlockRun& run) const {
    const PartRef part = run.first.kind.part;
    const std::optional<Block> own = firstIn(run.cells());
    if (own || part.isBeam() || (!hasParts() && !part.isFine())) {
        return own;
    }
    const PartRef sibling({part->frame, !part->isFine});
    return firstIn(sibling->cellsIn(part->boxOf(run.cells()).grown(-fineCellSize / 2)));
}

ChunkMap::Parts BlockGrid::partsNear(const Box& box, PartRef except) const {
    ChunkMap::Parts parts = chunks_.partsNear(box);
    parts.erase(std::remove(parts.begin(), parts.end(), except), parts.end());
    bool hasWorld = false;
    if (!except.isWorld()) {
        forEachChunkIn(cellsReachedBy(box), [&](const auto&...) { hasWorld = true; });
    }
    if (hasWorld) {
        parts.insert(parts.begin(), PartRef());
    }
    return parts;
}

bool BlockGrid::isNearOtherParts(const Int3& key, const BlockChunk& chunk) const {
    if (!hasParts()) {
        return false;
    }
    // A block that starts in the chunk may reach out of it.
    const PartRef part = chunk.part();
    const IntBox cells = BlockChunk::cellsOf(key);
    const Box reach = part->boundsOf(IntBox{cells.min, cells.max + int{blockSides.back()}}.clipped(part->cells))
                          .grown(2 * joiningGap);
    return !partsNear(reach, part).empty();
}

std::vector<Block> BlockGrid::joinedAcrossParts(const Block& block) const {
    std::vector<Block> joined;
    const auto consider = [&](const Block& other) {
        if (junctionOf(block, other)) {
            joined.push_back(other);
        }
    };
    for (const PartRef part : partsNear(block.bounds().grown(2 * joiningGap), block.kind.part)) {
        forEachIn(cellsInReachOf(block, *part), consider);
    }
    return joined;
}

Box BlockGrid::bounds() const {
    Box around;
    chunks_.forEach([&](const Int3& key, const BlockChunk& chunk) {
        const Box whole = chunk.boundsAt(key);
        if (around.contains(whole.min) && around.contains(whole.max)) {
            return;
        }
        IntBox{Int3(0), {1, BlockChunk::side, BlockChunk::side}}.forEach([&](const Int3& start) {
            if (const std::uint16_t row = chunk.row(start.y, start.z); row != 0) {
                const IntBox cells{start + axisStep(0, std::countr_zero(row)), start + Int3(std::bit_width(row), 1, 1)};
                around.include(chunk.part()->boundsOf(cells.moved(key * BlockChunk::side)));
            }
        });
    });
    return around;
}

IntBox BlockGrid::cells() const {
    return empty() ? IntBox() : cellsCovering(bounds());
}

void BlockGrid::insert(const BlockRun& run) {
    const IntBox cells = run.cells();
    cells.coarser(BlockChunk::shift).forEach([&](const Int3& key) {
        chunks_.edit(key, run.first.kind.part)
            .fill(cells.clipped(BlockChunk::cellsOf(key)).moved(-key * BlockChunk::side), run.first);
    });
    size_ += run.size();
}

void BlockGrid::erase(const Block& block) {
    const IntBox cells = block.cells();
    cells.coarser(BlockChunk::shift).forEach([&](const Int3& key) {
        BlockChunk& chunk = chunks_.edit(key, block.kind.part);
        chunk.clear(cells.clipped(BlockChunk::cellsOf(key)).moved(-key * BlockChunk::side));
        if (chunk.empty()) {
            chunks_.erase(key);
        }
    });
    size_ -= block.kind.count();
}

BlockGrid::Changes BlockGrid::changesSince(const BlockGrid& earlier) const {
    Changes changes;
    chunks_.forEachChange(earlier.chunks_, [&](const Int3& key, const BlockChunk* before, const BlockChunk* after) {
        collectMissing(key, before, after, changes.removed);
        collectMissing(key, after, before, changes.added);
    });
    return changes;
}

std::vector<Block> takeJoinedGroup(BlockGrid& blocks, const Block& start) {
    std::vector<Block> group{start};
    blocks.erase(start);
    for (std::size_t i = 0; i < group.size(); ++i) {
        const std::size_t known = group.size();
        blocks.forEachJoined(Block(group[i]), [&](const Block& neighbour) { group.push_back(neighbour); });
        for (const Block& found : std::span(group).subspan(known)) {
            blocks.erase(found);
        }
    }
    sortBlocks(group);
    return group;
}

std::vector<std::vector<Block>> joinedGroups(BlockGrid blocks) {
    std::vector<Block> starts = blocks.blocks();
    sortBlocks(starts);
    std::vector<std::vector<Block>> groups;
    for (const Block& start : starts) {
        if (blocks.holds(start)) {
            groups.push_back(takeJoinedGroup(blocks, start));
        }
    }
    return groups;
}

} // namespace corbel
