#include "engine/structure/support_search.h"

namespace corbel {

SupportSearch::Marks& SupportSearch::marksOf(const Int3& key) {
    Marks*& recent = recent_[(key.x & 1) | (key.y & 1) << 1 | (key.z & 1) << 2];
    if (recent == nullptr || recent->key != key) {
        const auto [entry, isNew] = marks_.try_emplace(key);
        recent = &entry->second;
        if (isNew) {
            recent->key = key;
            recent->chunk = blocks_.chunks().find(key);
        }
    }
    return *recent;
}

template <class Visit>
void SupportSearch::forEachRow(const IntBox& cells, const Visit& visit) {
    cells.coarser(BlockChunk::shift).forEach([&](const Int3& key) {
        const IntBox local = cells.clipped(BlockChunk::cellsOf(key)).moved(-key * BlockChunk::side);
        Marks& marks = marksOf(key);
        const unsigned bits = BlockChunk::rowMask(local);
        for (int y = local.min.y; y < local.max.y && marks.chunk != nullptr; ++y) {
            for (int z = local.min.z; z < local.max.z; ++z) {
                visit(marks, y, z, bits);
            }
        }
    });
}

void SupportSearch::mark(const Block& block, Rows Marks::* rows) {
    forEachRow(block.cells(),
               [&](Marks& marks, int y, int z, unsigned bits) { (marks.*rows)[y * BlockChunk::side + z] |= bits; });
}

bool SupportSearch::isKnownHeld(const Block& block) {
    const Int3 local = block.cell & (BlockChunk::side - 1);
    return (marksOf(block.cell >> BlockChunk::shift).held[local.y * BlockChunk::side + local.z] >> local.x & 1) != 0;
}

[[gnu::flatten]] bool SupportSearch::reach(const IntBox& cells) {
    bool isHeld = false;
    forEachRow(cells, [&](Marks& marks, int y, int z, unsigned bits) {
        const int row = y * BlockChunk::side + z;
        isHeld = isHeld || (marks.held[row] & bits) != 0;
        while (const unsigned fresh = marks.chunk->row(y, z) & bits & ~marks.seen[row]) {
            const Int3 local(std::countr_zero(fresh), y, z);
            const Block block = marks.chunk->entryAt(local).blockAt(marks.key * BlockChunk::side + local);
            mark(block, &Marks::seen);
            frontier_.emplace_back(-block.cover().min.y, reached_.size());
            std::ranges::push_heap(frontier_);
            reached_.push_back(block);
        }
    });
    return isHeld;
}

bool SupportSearch::reachOtherParts(const Block& block) {
    Marks& marks = marksOf(block.cell >> BlockChunk::shift);
    if (!marks.isNearOtherParts) {
        marks.isNearOtherParts = blocks_.isNearOtherParts(marks.key, *marks.chunk);
    }
    return *marks.isNearOtherParts && std::ranges::any_of(blocks_.joinedAcrossParts(block),
                                                          [&](const Block& other) { return reach(other.cells()); });
}

std::vector<Block> SupportSearch::floatingGroupOf(const Block& start) {
    reached_.clear();
    frontier_.clear();
    bool isHeld = reach({start.cell, start.cell + 1});
    while (!isHeld && !frontier_.empty()) {
        std::ranges::pop_heap(frontier_);
        const Block block = reached_[frontier_.back().second];
        frontier_.pop_back();
        constexpr Face bottom{1, -1};
        const auto reachesHeld = [&](Face face) {
            return face.index() != bottom.index() && reach(block.cellsBeyond(face));
        };
        // Most blocks stand on one that is already known to be held.
        isHeld = reach(block.cellsBeyond(bottom)) || isGrounded(block, ground_) ||
                 std::ranges::any_of(allFaces, reachesHeld) || reachOtherParts(block);
    }
    if (!isHeld) {
        sortBlocks(reached_);
        return reached_;
    }
    for (const Block& block : reached_) {
        mark(block, &Marks::held);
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
