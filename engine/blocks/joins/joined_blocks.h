#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/math/key_index.h"
#include <deque>

namespace corbel {

/// All that joins connect to one block of a grid. It is found a chunk at a time, and held as a bit a cell, so
/// its size is known before any memory is spent on its blocks. The grid must outlive it, unchanged.
class JoinedBlocks {
public:
    /// It looks only `within` these cells of the world's own grid, and keeps the blocks that start there.
    JoinedBlocks(const BlockGrid& grid, const Block& start, const IntBox& within = BlockGrid::allCells());

    /// Whether more is joined to it outside those cells.
    [[nodiscard]] bool isCutOff() const { return isCutOff_; }
    [[nodiscard]] bool contains(const Cell& cell) const;
    /// A bundle counts as one here, as it does for the cost of a solve.
    [[nodiscard]] bool hasMoreThan(std::int64_t blocks) const;
    /// Of its parts, those that are no beams.
    [[nodiscard]] std::size_t gridCount() const;
    /// Those of all chunks that hold any of it, and of some beside them.
    [[nodiscard]] std::vector<Int3> chunkKeys() const;
    /// The first of its cells in grid order, which is the same from whichever block it was found.
    [[nodiscard]] Cell firstCell() const;
    /// In grid order.
    [[nodiscard]] std::vector<Block> blocks() const;

private:
    static constexpr int side = BlockChunk::side;
    /// A bit for each cell of a chunk, by y and then by z.
    using Rows = std::array<std::uint16_t, std::size_t{side} * side>;
    struct Reached {
        Int3 key;
        const BlockChunk* chunk;
        IntBox within;            ///< in the chunk's own cells
        bool isOpen = false;      ///< it has cells from which the search has yet to spread
        bool isUncrossed = false; ///< the same, for the spreading to other parts
        Rows rows{};
    };

    /// The index of a chunk in `reached_`, which it is added to if it is new.
    std::uint32_t enter(const Int3& key);
    void reach(std::uint32_t chunk, int y, int z, unsigned bits);
    void reach(const Block& block);
    /// Spreads within one chunk.
    void fill(Reached& reached);
    void spreadToNeighbours(const Int3& key, const Rows& rows);
    /// From the cells of `rows` whose x is `from`, into the chunk beside them.
    void spreadAlongX(std::uint32_t chunk, const Rows& rows, int from);
    void spreadWithinParts();
    /// Holds the blocks that it has reached in a chunk.
    static IntBox reachOf(const Reached& reached);
    void spreadAcrossParts(std::uint32_t chunk);
    /// Whether reaching more of these cells could still change its result.
    bool hasUnreached(const IntBox& cells);
    /// No fewer than it has, unless it is cut off.
    [[nodiscard]] std::int64_t mostBlocks() const;
    /// Calls `visit(block)` for each that starts in this row.
    template <class Visit>
    static void forEachInRow(const Reached& reached, int y, int z, const Visit& visit);

    const BlockGrid& grid_;
    IntBox within_;
    KeyIndex indices_;
    std::deque<Reached> reached_;
    std::vector<std::uint32_t> open_;
    std::vector<std::uint32_t> uncrossed_;
    bool isCutOff_ = false;
};

/// Splits blocks that are in grid order into the groups that joins connect. Blocks and groups come in grid order.
std::vector<std::vector<Block>> joinedGroups(std::span<const Block> sortedBlocks);

} // namespace corbel
