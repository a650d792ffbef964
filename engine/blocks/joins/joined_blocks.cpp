#include "engine/blocks/joins/joined_blocks.h"

#include "engine/blocks/joins/block_index.h"
#include "engine/math/disjoint_sets.h"

namespace corbel {
namespace {

/// The runs of `taken` that hold any of `seeds`, by a Kogge-Stone fill in each direction.
unsigned runsHolding(unsigned seeds, unsigned taken) {
    unsigned upward = taken;
    unsigned downward = taken;
    for (int shift = 1; shift < BlockChunk::side; shift *= 2) {
        seeds |= (seeds << shift & upward) | (seeds >> shift & downward);
        upward &= upward << shift;
        downward &= downward >> shift;
    }
    return seeds;
}

} // namespace

JoinedBlocks::JoinedBlocks(const BlockGrid& grid, const Block& start, const IntBox& within)
    : grid_(grid), within_(within) {
    reach(start);
    while (!open_.empty()) {
        const Seed seed = open_.back();
        open_.pop_back();
        spread(seed);
        if (reached_[seed.chunk].isNearOtherParts) {
            spreadAcrossParts(seed);
        }
    }
}

void JoinedBlocks::reach(const Block& block) {
    const Int3 local = block.cell & (side - 1);
    reach(enter(block.cell >> BlockChunk::shift), local.y, local.z, 1U << local.x);
}

void JoinedBlocks::spreadAcrossParts(const Seed& seed) {
    SmallVector<Block, side> row;
    forEachInRow(reached_[seed.chunk], seed.y, seed.z, [&](const Block& block) {
        if ((seed.bits >> (block.cell.x & (side - 1)) & 1) != 0) {
            row.push_back(block);
        }
    });
    if (row.empty()) {
        return;
    }
    const PartRef own = row[0].kind.part;
    for (const PartRef part :
         grid_.partsNear(own->boundsOf(cellsAround({row.data(), row.size()})).grown(2 * joiningGap), own)) {
        for (const Block& block : row) {
            grid_.forEachIn(cellsInReachOf(block, *part), [&](const Block& other) {
                if (!contains(other.cell) && junctionOf(block, other)) {
                    reach(other);
                }
            });
        }
    }
}

std::uint32_t JoinedBlocks::enter(const Int3& key) {
    const auto [index, isNew] = indices_.insert(keyOf(key));
    if (isNew) {
        const BlockChunk* chunk = grid_.chunks().find(key);
        const bool isOfPart = chunk != nullptr && !chunk->part().isWorld() && within_ != BlockGrid::allCells();
        const IntBox within = isOfPart ? chunk->part()->cellsReachedBy(toMetres(within_)) : within_;
        reached_.push_back({key, chunk, within.clipped(BlockChunk::cellsOf(key)).moved(-key * side),
                            chunk != nullptr && grid_.isNearOtherParts(key, *chunk)});
    }
    return index;
}

void JoinedBlocks::reach(std::uint32_t chunk, int y, int z, unsigned bits) {
    if (((y | z) & side) != 0) {
        chunk = enter(reached_[chunk].key + (Int3(0, y, z) >> BlockChunk::shift));
        y &= side - 1;
        z &= side - 1;
    }
    Reached& own = reached_[chunk];
    const unsigned taken = own.chunk != nullptr ? own.chunk->row(y, z) & ~own.rows[y * side + z] : 0;
    if ((taken & bits) == 0) {
        return;
    }
    const unsigned allowed = own.within.contains({own.within.min.x, y, z}) ? BlockChunk::rowMask(own.within) : 0;
    const unsigned fresh = runsHolding(bits & taken & allowed, taken & allowed);
    isCutOff_ = isCutOff_ || ((bits | fresh << 1 | fresh >> 1) & taken & ~allowed) != 0;
    if (fresh != 0) {
        own.rows[y * side + z] |= fresh;
        cells_ += std::popcount(fresh);
        open_.push_back({chunk, y, z, fresh});
    }
}

void JoinedBlocks::spread(const Seed& seed) {
    const auto [chunk, y, z, bits] = seed;
    constexpr unsigned last = 1U << (side - 1);
    for (const int step : {-1, 1}) {
        reach(chunk, y + step, z, bits);
        reach(chunk, y, z + step, bits);
        if ((bits & (step < 0 ? 1 : last)) != 0) {
            reach(enter(reached_[chunk].key + axisStep(0, step)), y, z, step < 0 ? last : 1);
        }
    }
}

bool JoinedBlocks::contains(const Cell& cell) const {
    const std::uint32_t index = indices_.find(keyOf(cell >> BlockChunk::shift));
    const Int3 local = cell & (side - 1);
    return index != KeyIndex::none && (reached_[index].rows[local.y * side + local.z] >> local.x & 1) != 0;
}

template <class Visit>
void JoinedBlocks::forEachInRow(const Reached& reached, int y, int z, const Visit& visit) {
    for (unsigned bits = reached.rows[y * side + z]; bits != 0;) {
        const Int3 local(std::countr_zero(bits), y, z);
        const Cell cell = reached.key * side + local;
        const Block block = reached.chunk->entryAt(local).blockAt(cell);
        if (block.cell == cell) {
            visit(block);
        }
        bits &= ~0U << (local.x + block.cells().max.x - cell.x);
    }
}

std::vector<Int3> JoinedBlocks::chunkKeys() const {
    std::vector<Int3> keys(reached_.size());
    std::ranges::transform(reached_, keys.begin(), &Reached::key);
    return keys;
}

Cell JoinedBlocks::firstCell() const {
    Cell first(std::numeric_limits<int>::max());
    for (const Reached& reached : reached_) {
        const std::uint16_t* row =
            std::find_if(reached.rows.data(), reached.rows.data() + reached.rows.size(), std::identity());
        if (const auto index = static_cast<int>(row - reached.rows.data()); index < side * side) {
            const Cell cell = reached.key * side + Int3(std::countr_zero(*row), index / side, index % side);
            first = std::min(first, cell, GridOrder());
        }
    }
    return first;
}

bool JoinedBlocks::hasMoreThan(std::int64_t blocks) const {
    std::int64_t count = 0;
    for (std::size_t index = 0; index < reached_.size() && cells_ > blocks && count <= blocks; ++index) {
        for (int row = 0; row < side * side; ++row) {
            forEachInRow(reached_[index], row / side, row % side, [&](const Block&) { ++count; });
        }
    }
    return count > blocks;
}

std::vector<Block> JoinedBlocks::blocks() const {
    // Each chunk, with a bit for each y and each z at which one of its blocks can start.
    struct Source {
        const Reached* reached;
        unsigned ys = 0;
        unsigned zs = 0;
    };
    std::vector<Source> sources;
    int smallest = side;
    for (const Reached& reached : reached_) {
        if (reached.chunk == nullptr) {
            continue;
        }
        Source& source = sources.emplace_back(Source{&reached});
        for (const BlockChunk::Entry& entry : reached.chunk->palette()) {
            const unsigned everySide = 0xffffU / ((1U << entry.period) - 1);
            source.ys |= everySide << entry.phase[1];
            source.zs |= everySide << entry.phase[2];
            smallest = entry.cells > 0 ? std::min<int>(smallest, entry.period) : smallest;
        }
    }
    std::ranges::sort(sources, GridOrder(), [](const Source& source) { return source.reached->key; });
    const auto forEachAlike = [](std::span<const Source> all, int axis, const auto& visit) {
        for (auto first = all.begin(); first != all.end();) {
            const auto last = std::find_if(first, all.end(), [&](const Source& source) {
                return source.reached->key[axis] != first->reached->key[axis];
            });
            for (int place = 0; place < side; ++place) {
                visit(std::span(first, last), place);
            }
            first = last;
        }
    };
    std::vector<Block> found;
    found.reserve(cells_ / (smallest * smallest * smallest));
    forEachAlike(sources, 1, [&](std::span<const Source> layer, int y) {
        forEachAlike(layer, 2, [&](std::span<const Source> line, int z) {
            for (const Source& source : line) {
                if ((source.ys >> y & source.zs >> z & 1) != 0) {
                    forEachInRow(*source.reached, y, z, [&](const Block& block) { found.push_back(block); });
                }
            }
        });
    });
    found.shrink_to_fit();
    return found;
}

std::vector<std::vector<Block>> joinedGroups(std::span<const Block> sortedBlocks) {
    if (sortedBlocks.size() == 1) {
        return {{sortedBlocks[0]}};
    }
    const BlockIndex index(sortedBlocks);
    DisjointSets sets(sortedBlocks.size());
    for (std::uint32_t block = 0; block < sortedBlocks.size(); ++block) {
        for (int axis = 0; axis < 3; ++axis) {
            index.forEachAfter(sortedBlocks[block], axis, [&](std::uint32_t next) { sets.unite(block, next); });
        }
        if (const Block& own = sortedBlocks[block]; index.extents().size() > 1) {
            const auto join = [&](std::uint32_t other) {
                if (other > block && sets.find(other) != sets.find(block) && junctionOf(own, sortedBlocks[other])) {
                    sets.unite(block, other);
                }
            };
            index.forEachInReachOf(own, join);
        }
    }
    const auto [groupOf, count] = std::move(sets).numbered();
    std::vector<std::vector<Block>> groups(count);
    for (std::size_t block = 0; block < sortedBlocks.size(); ++block) {
        groups[groupOf[block]].push_back(sortedBlocks[block]);
    }
    return groups;
}

} // namespace corbel
