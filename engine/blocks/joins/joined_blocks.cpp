#include "engine/blocks/joins/joined_blocks.h"

#include "engine/blocks/joins/block_index.h"
#include "engine/math/disjoint_sets.h"
#include <boost/container/static_vector.hpp>
#include <numeric>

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

/// The bits of a row that lie within some cells of a chunk.
unsigned bitsWithin(const IntBox& cells, int y, int z) {
    return cells.contains({cells.min.x, y, z}) ? BlockChunk::rowMask(cells) : 0;
}

} // namespace

JoinedBlocks::JoinedBlocks(const BlockGrid& grid, const Block& start, const IntBox& within)
    : grid_(grid), within_(within) {
    reach(start);
    spreadWithinParts();
    while (!uncrossed_.empty()) {
        const std::uint32_t index = uncrossed_.back();
        uncrossed_.pop_back();
        spreadAcrossParts(index);
    }
}

void JoinedBlocks::spreadWithinParts() {
    while (!open_.empty()) {
        const std::uint32_t index = open_.back();
        open_.pop_back();
        Reached& own = reached_[index];
        fill(own);
        if (grid_.hasParts() && !std::exchange(own.isUncrossed, true)) {
            uncrossed_.push_back(index);
        }
        spreadToNeighbours(own.key, own.rows);
    }
}

void JoinedBlocks::reach(const Block& block) {
    const Int3 local = block.cell & (side - 1);
    reach(enter(block.cell >> BlockChunk::shift), local.y, local.z, 1U << local.x);
}

bool JoinedBlocks::hasUnreached(const IntBox& cells) {
    bool hasAny = false;
    grid_.chunks().forEachIn(cells.coarser(BlockChunk::shift), [&](const Int3& key, const BlockChunk& chunk) {
        const Reached& own = reached_[enter(key)];
        const IntBox near = cells.moved(-key * side).clipped(isCutOff_ ? own.within : BlockChunk::cellsOf(Int3(0)));
        for (int y = near.min.y; y < near.max.y && !hasAny && !near.empty(); ++y) {
            for (int z = near.min.z; z < near.max.z; ++z) {
                hasAny = hasAny || (chunk.row(y, z) & ~own.rows[y * side + z] & BlockChunk::rowMask(near)) != 0;
            }
        }
    });
    return hasAny;
}

IntBox JoinedBlocks::reachOf(const Reached& reached) {
    unsigned xs = 0;
    unsigned ys = 0;
    unsigned zs = 0;
    for (int row = 0; row < side * side; ++row) {
        xs |= reached.rows[row];
        ys |= reached.rows[row] != 0 ? 1U << row / side : 0;
        zs |= reached.rows[row] != 0 ? 1U << row % side : 0;
    }
    const Int3 low(std::countr_zero(xs), std::countr_zero(ys), std::countr_zero(zs));
    Int3 high(std::bit_width(xs), std::bit_width(ys), std::bit_width(zs));
    // A block that starts in the chunk, or within the cells that are searched, may reach out of them.
    high += mix(Int3(0), Int3(2 * fineCells), greaterThanEqual(high, reached.within.max));
    return IntBox{low, high}.moved(reached.key * side).clipped(reached.chunk->part()->cells);
}

/// One junction mostly reaches all of a part, which spares the search for its others.
void JoinedBlocks::spreadAcrossParts(std::uint32_t chunk) {
    Reached& own = reached_[chunk];
    own.isUncrossed = false;
    const PartRef ownPart = own.chunk->part();
    const Box around = ownPart->boundsOf(reachOf(own)).grown(2 * joiningGap);
    std::vector<Block> blocks;
    for (const PartRef part : grid_.partsNear(around, ownPart)) {
        const IntBox near = part->cellsReachedBy(around);
        bool isWanted = !near.empty() && hasUnreached(near);
        for (int row = 0, rows = isWanted && blocks.empty() ? side * side : 0; row < rows; ++row) {
            forEachInRow(own, row / side, row % side, [&](const Block& block) { blocks.push_back(block); });
        }
        for (auto block = blocks.begin(); isWanted && block != blocks.end(); ++block) {
            grid_.forEachIn(cellsInReachOf(*block, *part), [&](const Block& other) {
                if (isWanted && !contains(other.cell) && junctionOf(*block, other)) {
                    reach(other);
                    spreadWithinParts();
                    isWanted = hasUnreached(near);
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
        reached_.push_back({key, chunk, within.clipped(BlockChunk::cellsOf(key)).moved(-key * side)});
    }
    return index;
}

void JoinedBlocks::reach(std::uint32_t chunk, int y, int z, unsigned bits) {
    Reached& own = reached_[chunk];
    const unsigned fresh = own.chunk != nullptr ? bits & own.chunk->row(y, z) & ~own.rows[y * side + z] : 0;
    if (fresh == 0) {
        return;
    }
    const unsigned allowed = fresh & bitsWithin(own.within, y, z);
    isCutOff_ = isCutOff_ || allowed != fresh;
    own.rows[y * side + z] |= allowed;
    if (allowed != 0 && !std::exchange(own.isOpen, true)) {
        open_.push_back(chunk);
    }
}

void JoinedBlocks::fill(Reached& reached) {
    constexpr int count = side * side;
    reached.isOpen = false;
    Rows& rows = reached.rows;
    const bool isWhole = reached.within.size() == Int3(side);
    const auto takenIn = [&](int row) -> unsigned { return reached.chunk->row(row / side, row % side); };
    const auto besideOf = [&](int row) -> unsigned {
        return rows[row] | (row % side > 0 ? rows[row - 1] : 0) | (row % side < side - 1 ? rows[row + 1] : 0) |
               (row >= side ? rows[row - side] : 0) | (row < count - side ? rows[row + side] : 0);
    };
    // The rows that are not yet full are swept by turns upward and downward, until a sweep finds nothing.
    boost::container::static_vector<std::pair<int, unsigned>, count> unfilled;
    for (int row = 0; row < count; ++row) {
        const unsigned allowed = takenIn(row) & (isWhole ? ~0U : bitsWithin(reached.within, row / side, row % side));
        if (allowed != rows[row]) {
            unfilled.emplace_back(row, allowed);
        }
    }
    for (bool spreads = true; spreads; std::ranges::reverse(unfilled)) {
        spreads = false;
        std::size_t kept = 0;
        for (std::size_t index = 0; index < unfilled.size(); ++index) {
            const auto [row, allowed] = unfilled[index];
            const unsigned seeds = besideOf(row) & allowed;
            const unsigned found = seeds == 0 || seeds == allowed ? seeds : runsHolding(seeds, allowed);
            spreads = std::exchange(rows[row], found) != found || spreads;
            unfilled[kept] = {row, allowed};
            kept += found != allowed ? 1 : 0;
        }
        unfilled.resize(kept);
    }
    for (int row = 0; row < count && !isWhole && !isCutOff_; ++row) {
        isCutOff_ = ((besideOf(row) | rows[row] << 1 | rows[row] >> 1) & takenIn(row) & ~rows[row]) != 0;
    }
}

void JoinedBlocks::spreadToNeighbours(const Int3& key, const Rows& rows) {
    const unsigned any = std::accumulate(rows.begin(), rows.end(), 0U, std::bit_or());
    for (const Face face : allFaces) {
        const int own = face.sign > 0 ? side - 1 : 0;
        const int other = side - 1 - own;
        std::optional<std::uint32_t> next;
        const auto pass = [&](int y, int z, unsigned bits) {
            if (bits != 0) {
                next = next ? next : enter(key + face.step());
                reach(*next, y, z, bits);
            }
        };
        for (int place = 0; place < side && face.axis != 0; ++place) {
            if (face.axis == 1) {
                pass(other, place, rows[own * side + place]);
            } else {
                pass(place, other, rows[place * side + own]);
            }
        }
        if (face.axis == 0 && (any >> own & 1) != 0) {
            spreadAlongX(enter(key + face.step()), rows, own);
        }
    }
}

void JoinedBlocks::spreadAlongX(std::uint32_t chunk, const Rows& rows, int from) {
    Reached& next = reached_[chunk];
    if (next.chunk == nullptr) {
        return;
    }
    const int to = side - 1 - from;
    if (next.within.size() != Int3(side)) {
        for (int row = 0; row < side * side; ++row) {
            reach(chunk, row / side, row % side, (rows[row] >> from & 1U) << to);
        }
        return;
    }
    // Without branches, these loops run in vectors.
    Rows taken;
    for (int row = 0; row < side * side; ++row) {
        taken[row] = next.chunk->row(0, row) & ((rows[row] & 1U << from) != 0 ? 1U << to : 0);
    }
    unsigned fresh = 0;
    for (int row = 0; row < side * side; ++row) {
        fresh |= taken[row] & ~next.rows[row];
        next.rows[row] |= taken[row];
    }
    if (fresh != 0 && !std::exchange(next.isOpen, true)) {
        open_.push_back(chunk);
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

std::size_t JoinedBlocks::gridCount() const {
    std::vector<PartRef> grids;
    for (const Reached& reached : reached_) {
        if (reached.chunk != nullptr && !reached.chunk->part().isBeam() && reached.rows != Rows() &&
            std::ranges::find(grids, reached.chunk->part()) == grids.end()) {
            grids.push_back(reached.chunk->part());
        }
    }
    return grids.size();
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

std::int64_t JoinedBlocks::mostBlocks() const {
    std::int64_t most = 0;
    for (const Reached& reached : reached_) {
        for (std::size_t slot = 0; reached.chunk != nullptr && slot < reached.chunk->palette().size(); ++slot) {
            const BlockChunk::Entry& entry = reached.chunk->palette()[slot];
            const Int3 span = entry.kind.span();
            most += 1 + entry.cells / (span.x * span.y * span.z);
        }
    }
    return most;
}

bool JoinedBlocks::hasMoreThan(std::int64_t blocks) const {
    if (!isCutOff_ && mostBlocks() <= blocks) {
        return false;
    }
    std::int64_t count = 0;
    for (std::size_t index = 0; index < reached_.size() && count <= blocks; ++index) {
        for (int row = 0; row < side * side; ++row) {
            forEachInRow(reached_[index], row / side, row % side, [&](const Block&) { ++count; });
        }
    }
    return count > blocks;
}

std::vector<Block> JoinedBlocks::blocks() const {
    struct Source {
        const Reached* reached;
        BlockChunk::Starts starts;
    };
    std::vector<Source> sources;
    for (const Reached& reached : reached_) {
        if (reached.chunk != nullptr) {
            sources.push_back({&reached, reached.chunk->starts()});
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
    found.reserve(isCutOff_ ? 0 : mostBlocks());
    forEachAlike(sources, 1, [&](std::span<const Source> layer, int y) {
        forEachAlike(layer, 2, [&](std::span<const Source> line, int z) {
            for (const Source& source : line) {
                if (source.starts.has(y, z)) {
                    forEachInRow(*source.reached, y, z, [&](const Block& block) { found.push_back(block); });
                }
            }
        });
    });
    if (found.capacity() > 2 * found.size()) {
        found.shrink_to_fit();
    }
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
    }
    for (std::uint32_t block = 0; block < sortedBlocks.size() && index.extents().size() > 1; ++block) {
        const Block& own = sortedBlocks[block];
        index.forEachInReachOf(own, [&](std::uint32_t other) {
            if (other > block && sets.find(other) != sets.find(block) && junctionOf(own, sortedBlocks[other])) {
                sets.unite(block, other);
            }
        });
    }
    const auto [groupOf, count] = std::move(sets).numbered();
    std::vector<std::vector<Block>> groups(count);
    for (std::size_t block = 0; block < sortedBlocks.size(); ++block) {
        groups[groupOf[block]].push_back(sortedBlocks[block]);
    }
    return groups;
}

} // namespace corbel
