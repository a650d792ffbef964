#include "engine/structure/support_search.h"

namespace corbel {

SupportSearch::Marks& SupportSearch::marksAt(const Cell& cell) {
    const Int3 key = cell >> BlockChunk::shift;
    if (recent_.second == nullptr || recent_.first != key) {
        recent_ = {key, &marks_[key]};
    }
    return *recent_.second;
}

std::size_t SupportSearch::bitOf(const Cell& cell) {
    const Int3 local = cell & (BlockChunk::side - 1);
    return (local.y * BlockChunk::side + local.z) * BlockChunk::side + local.x;
}

bool SupportSearch::isKnownHeld(const Block& block) {
    return marksAt(block.cell).held[bitOf(block.cell)];
}

std::vector<Block> SupportSearch::floatingGroupOf(const Block& start) {
    reached_.clear();
    frontier_.clear();
    bool held = false;
    const auto reach = [&](const Block& block) {
        Marks& marks = marksAt(block.cell);
        const std::size_t bit = bitOf(block.cell);
        held = held || marks.held[bit];
        if (!marks.seen[bit]) {
            marks.seen[bit] = true;
            frontier_.emplace_back(-block.cover().min.y, reached_.size());
            std::ranges::push_heap(frontier_);
            reached_.push_back(block);
        }
    };
    reach(start);
    while (!held && !frontier_.empty()) {
        std::ranges::pop_heap(frontier_);
        const Block block = reached_[frontier_.back().second];
        frontier_.pop_back();
        // Most blocks stand on one that is already known to be held.
        blocks_.forEachIn(block.cellsBeyond({1, -1}), reach);
        held = held || isGrounded(block, ground_);
        if (!held) {
            blocks_.forEachJoined(block, reach);
        }
    }
    if (!held) {
        sortBlocks(reached_);
        return reached_;
    }
    for (const Block& block : reached_) {
        marksAt(block.cell).held[bitOf(block.cell)] = true;
    }
    return {};
}

std::vector<std::vector<Block>> floatingGroups(const BlockGrid& blocks, GroundField& ground) {
    SupportSearch search(blocks, ground);
    std::vector<std::vector<Block>> groups;
    blocks.forEach([&](const Block& block) {
        if (std::vector<Block> group = search.floatingGroupOf(block); !group.empty()) {
            groups.push_back(std::move(group));
        }
    });
    std::ranges::sort(groups, GridOrder(), [](const std::vector<Block>& group) { return group[0].cell; });
    return groups;
}

BlockGrid floatingNear(const BlockGrid& changed, const BlockGrid& blocks, GroundField& ground) {
    SupportSearch search(blocks, ground);
    BlockGrid floating;
    const auto check = [&](const Block& start) {
        for (const Block& block : search.floatingGroupOf(start)) {
            floating.insert(block);
        }
    };
    changed.forEach([&](const Block& block) {
        if (blocks.holds(block)) {
            check(block);
        } else {
            blocks.forEachJoined(block, check);
        }
    });
    return floating;
}

std::vector<Block> blocksDroppedBy(const Block& block, BlockGrid blocks, GroundField& ground) {
    blocks.erase(block);
    SupportSearch search(blocks, ground);
    std::vector<Block> dropped;
    bool wasHeld = isGrounded(block, ground);
    blocks.forEachJoined(block, [&](const Block& neighbour) {
        const std::vector<Block> group = search.floatingGroupOf(neighbour);
        dropped.insert(dropped.end(), group.begin(), group.end());
        wasHeld = wasHeld || search.isKnownHeld(neighbour);
    });
    return wasHeld ? dropped : std::vector<Block>();
}

} // namespace corbel
