#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// A block is grounded if the terrain reaches into its cube or comes this close.
constexpr double groundingDistance = 0.1;

inline bool isGrounded(const Block& block, GroundField& ground) {
    return ground.comesWithin(block.bounds(), groundingDistance);
}

/// Holds the blocks whose grounding may differ after the terrain changed within `change`.
inline Box groundingReachOf(const Box& change) {
    return change.grown(groundingDistance);
}

/// Finds out which blocks no path of joins leads from to the ground. It heads downward and stops at the first block
/// known to be held, so it costs what it has to look at. The grid must not change while it is in use.
class SupportSearch {
public:
    SupportSearch(const BlockGrid& blocks, GroundField& ground) : blocks_(blocks), ground_(ground) {}

    /// The floating group of `start`, in grid order; empty if it is held or an earlier call returned that group.
    std::vector<Block> floatingGroupOf(const Block& start);
    /// Whether a search has passed this block and found it held.
    bool isKnownHeld(const Block& block);

private:
    /// A bit for each cell of a chunk, in rows as it has them.
    using Rows = std::array<std::uint16_t, std::size_t{BlockChunk::side} * BlockChunk::side>;
    struct Marks {
        Int3 key;
        const BlockChunk* chunk; ///< null if it has no blocks
        std::optional<bool> isNearOtherParts;
        Rows seen{};
        Rows held{};
    };
    Marks& marksOf(const Int3& key);
    /// Calls `visit(marks, y, z, bits)` for each row of these cells, in the chunks that have blocks.
    template <class Visit>
    void forEachRow(const IntBox& cells, const Visit& visit);
    void mark(const Block& block, Rows Marks::* rows);
    /// Adds the blocks in these cells to the search. Returns whether one is known to be held.
    bool reach(const IntBox& cells);
    bool reachOtherParts(const Block& block);

    const BlockGrid& blocks_;
    GroundField& ground_;
    std::unordered_map<Int3, Marks, GridHash> marks_;
    std::array<Marks*, 8> recent_{}; ///< the last of each parity, so that a wall along a border finds both sides
    std::vector<Block> reached_;
    std::vector<std::pair<int, std::size_t>> frontier_; ///< a heap of depths and indices into `reached_`
};

/// Every floating group of the grid, in grid order.
std::vector<std::vector<Block>> floatingGroups(const BlockGrid& blocks, GroundField& ground);

/// The groups of `blocks` that float and hold, or are joined to, one of `changed`: blocks just added or removed.
BlockGrid floatingNear(const BlockGrid& changed, const BlockGrid& blocks, GroundField& ground);

/// The blocks that are held now and would float if `block` were broken.
std::vector<Block> blocksDroppedBy(const Block& block, BlockGrid blocks, GroundField& ground);

} // namespace corbel
