#pragma once

#include "engine/blocks/block_chunk.h"
#include "engine/math/spatial_tree.h"

#include <functional>

namespace corbel {

/// Blocks that share no cell, as a value: a copy costs one pointer, and shares every chunk that neither side edits.
class BlockGrid {
public:
    using Chunks = SpatialTree<BlockChunk>;

    BlockGrid() = default;
    explicit BlockGrid(std::span<const Block> blocks);

    [[nodiscard]] std::int64_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const Chunks& chunks() const { return chunks_; }
    [[nodiscard]] bool sameAs(const BlockGrid& other) const { return chunks_.sameAs(other.chunks_); }

    /// The block whose cube holds this cell.
    [[nodiscard]] std::optional<Block> at(const Cell& cell) const {
        const BlockChunk* chunk = chunks_.find(cell >> BlockChunk::shift);
        const Int3 local = cell & (BlockChunk::side - 1);
        return chunk != nullptr && chunk->taken(local) ? std::optional(chunk->entryAt(local).blockAt(cell))
                                                       : std::nullopt;
    }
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
    /// Empty without blocks.
    [[nodiscard]] IntBox cells() const;

    /// The cells must be free.
    void insert(const BlockRun& run);
    void insert(const Block& block) { insert(BlockRun{block}); }
    /// The grid must hold this block.
    void erase(const Block& block);

    /// Calls `visit(block)` once for each block that has a cell in `cells`. The grid must not change meanwhile.
    template <class Visit>
    void forEachIn(const IntBox& cells, const Visit& visit) const {
        forEachChunkIn(cells, [&](const Int3& key, const BlockChunk& chunk) {
            const Cell origin = key * BlockChunk::side;
            chunk.forEachTaken(cells.clipped(BlockChunk::cellsOf(key)).moved(-origin), [&](const Int3& local) {
                const Block block = chunk.entryAt(local).blockAt(origin + local);
                if (max(block.cell, cells.min) == origin + local) {
                    visit(block);
                }
            });
        });
    }

    template <class Visit>
    void forEach(const Visit& visit) const {
        forEachIn(allCells(), visit);
    }

    /// Calls `visit(block)` for each block that shares some area of a face with `block`.
    template <class Visit>
    void forEachJoined(const Block& block, const Visit& visit) const {
        for (const Face face : allFaces) {
            forEachIn(block.cellsBeyond(face), visit);
        }
    }

    struct Changes {
        std::vector<Block> removed;
        std::vector<Block> added;
    };
    /// Costs in proportion to the chunks that differ.
    [[nodiscard]] Changes changesSince(const BlockGrid& earlier) const;

    static IntBox allCells() {
        return {Int3(-Chunks::reach * BlockChunk::side), Int3(Chunks::reach * BlockChunk::side)};
    }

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

    Chunks chunks_;
    std::int64_t size_ = 0;
};

/// Splits blocks into the groups that joins connect. Blocks and groups come in grid order.
std::vector<std::vector<Block>> joinedGroups(BlockGrid blocks);

/// Removes from `blocks` all that joins connect to `start`, itself included, and returns them in grid order.
std::vector<Block> takeJoinedGroup(BlockGrid& blocks, const Block& start);

} // namespace corbel
