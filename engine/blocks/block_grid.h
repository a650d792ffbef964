#pragma once

#include "engine/blocks/parts/chunk_map.h"
#include "engine/blocks/parts/junction.h"

#include <functional>

namespace corbel {

/// Blocks that share no cell, as a value: a copy costs one pointer, and shares every chunk that neither side edits.
class BlockGrid {
public:
    BlockGrid() = default;
    explicit BlockGrid(std::span<const Block> blocks);

    /// With all that are in bundles.
    [[nodiscard]] std::int64_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const ChunkMap& chunks() const { return chunks_; }
    [[nodiscard]] bool sameAs(const BlockGrid& other) const { return chunks_.sameAs(other.chunks_); }

    /// The block whose cube holds this cell.
    [[nodiscard]] std::optional<Block> at(const Cell& cell) const {
        const BlockChunk* chunk = chunks_.find(cell >> BlockChunk::shift);
        const Int3 local = cell & (BlockChunk::side - 1);
        return chunk != nullptr && chunk->taken(local) ? std::optional(chunk->entryAt(local).blockAt(cell))
                                                       : std::nullopt;
    }
    /// The block whose box holds this point. Of several, it is the one whose centre is nearest.
    [[nodiscard]] std::optional<Block> holding(const Vec3& point) const;
    /// Whether any block is outside the world's own grid.
    [[nodiscard]] bool hasParts() const { return chunks_.hasParts(); }
    /// A block of the same frame, coarse or fine, that takes some of the run's room.
    [[nodiscard]] std::optional<Block> firstInTheWayOf(const BlockRun& run) const;
    /// Those of any part that reach into a box, in grid order.
    [[nodiscard]] std::vector<Block> blocksNear(const Box& box) const;
    [[nodiscard]] bool holds(const Block& block) const { return at(block.cell) == block; }
    [[nodiscard]] std::optional<Block> firstIn(const IntBox& cells) const;
    [[nodiscard]] std::vector<Block> blocksIn(const IntBox& cells) const;
    [[nodiscard]] std::vector<Block> blocks() const { return blocksIn(allCells()); }
    /// Empty without blocks.
    [[nodiscard]] Box bounds() const;

    /// Of the blocks for which `wanted(kind)` holds. It looks only into chunks that have such a kind.
    template <class Test>
    [[nodiscard]] BlockGrid ofKinds(const Test& wanted) const {
        BlockGrid found;
        chunks_.forEach([&](const Int3& key, const BlockChunk& chunk) {
            if (std::ranges::any_of(chunk.palette(), [&](const auto& entry) { return wanted(entry.kind); })) {
                forEachIn(BlockChunk::cellsOf(key), [&](const Block& block) {
                    if ((block.cell >> BlockChunk::shift) == key && wanted(block.kind)) {
                        found.insert(block);
                    }
                });
            }
        });
        return found;
    }
    /// Those of the world's own grid that hold all blocks.
    [[nodiscard]] IntBox cells() const;

    /// The cells must be free.
    void insert(const BlockRun& run);
    void insert(const Block& block) { insert(BlockRun{block}); }
    /// The grid must hold this block.
    void erase(const Block& block);
    /// Replaces a chunk with one that has the same blocks in other bundles.
    void recode(const Int3& key, std::shared_ptr<BlockChunk> chunk) { chunks_.replace(key, std::move(chunk)); }
    void recodeAs(const BlockGrid& other, const Int3& key) { chunks_.shareFrom(other.chunks_, key); }

    /// Calls `visit(block)` once for each block that has a cell in `cells`. The grid must not change meanwhile.
    template <class Visit>
    void forEachIn(const IntBox& cells, const Visit& visit) const {
        forEachChunkIn(cells, [&](const Int3& key, const BlockChunk& chunk) {
            chunk.forEachBlock(key * BlockChunk::side, cells, visit);
        });
    }

    template <class Visit>
    void forEach(const Visit& visit) const {
        forEachIn(allCells(), visit);
    }

    /// Calls `visit(block)` for each block outside the world's own grid whose bounds overlap a box.
    template <class Visit>
    void forEachInPartsNear(const Box& box, const Visit& visit) const {
        for (const PartRef part : chunks_.partsNear(box)) {
            forEachIn(part->cellsReachedBy(box), [&](const Block& block) {
                if (block.bounds().overlaps(box)) {
                    visit(block);
                }
            });
        }
    }

    /// The same for the blocks of all parts.
    template <class Visit>
    void forEachNear(const Box& box, const Visit& visit) const {
        forEachIn(cellsReachedBy(box), visit);
        if (hasParts()) {
            forEachInPartsNear(box, visit);
        }
    }

    /// Those with a chunk that reaches into a box, in order. The world's own grid is one too.
    [[nodiscard]] ChunkMap::Parts partsNear(const Box& box, PartRef except) const;
    /// Whether a block that starts in this chunk may have a junction with another part.
    [[nodiscard]] bool isNearOtherParts(const Int3& key, const BlockChunk& chunk) const;
    /// Those of other parts that have a junction with `block`.
    [[nodiscard]] std::vector<Block> joinedAcrossParts(const Block& block) const;

    /// Calls `visit(block)` for each block that shares some area of a face with `block`, or has a junction with it.
    template <class Visit>
    void forEachJoined(const Block& block, const Visit& visit) const {
        for (const Face face : allFaces) {
            forEachIn(block.cellsBeyond(face), visit);
        }
        if (hasParts() || !block.kind.part.isWorld()) {
            std::ranges::for_each(joinedAcrossParts(block), std::cref(visit));
        }
    }

    struct Changes {
        std::vector<Block> removed;
        std::vector<Block> added;
    };
    /// Costs in proportion to the chunks that differ.
    [[nodiscard]] Changes changesSince(const BlockGrid& earlier) const;

    static IntBox allCells() { return ChunkMap::allCells(); }

private:
    friend class FilteredGrid;

    template <class Visit>
    void forEachChunkIn(const IntBox& cells, const Visit& visit) const {
        const IntBox keys = cells.coarser(BlockChunk::shift);
        if (cells.empty()) {
            return;
        }
        if (keys.size() != Int3(1)) {
            chunks_.forEachIn(keys, visit);
        } else if (const BlockChunk* chunk = chunks_.find(keys.min)) {
            visit(keys.min, *chunk);
        }
    }

    ChunkMap chunks_;
    std::int64_t size_ = 0;
};

/// Splits blocks into the groups that joins connect. Blocks and groups come in grid order.
std::vector<std::vector<Block>> joinedGroups(BlockGrid blocks);

/// Removes from `blocks` all that joins connect to `start`, itself included, and returns them in grid order.
std::vector<Block> takeJoinedGroup(BlockGrid& blocks, const Block& start);

} // namespace corbel
