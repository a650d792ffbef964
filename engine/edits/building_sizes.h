#pragma once

#include "engine/level/level.h"

namespace corbel {

/// How many blocks of a grid each building has. It reads only the palettes of the chunks that changed.
class BuildingSizes {
public:
    BuildingSizes() = default;
    explicit BuildingSizes(const BlockGrid& blocks) { update(blocks); }

    void update(const BlockGrid& blocks);
    std::int64_t operator[](BuildingId building) const {
        return building < shares_.size() ? shares_[building] / BlockChunk::sharesOfABlock : 0;
    }

private:
    BlockGrid counted_;
    std::vector<std::int64_t> shares_; ///< a block may lie in several chunks, so its cells are counted as shares of it
};

/// The level's buildings of which `blocks` holds every block, in rising order. One without blocks counts if all
/// that it owns does, or its owner does. A linked copy counts only with all its members.
std::vector<BuildingId> wholeBuildingsIn(const BlockGrid& blocks, const Level& level);
/// Those of them that lie within no other.
std::vector<BuildingId> outermostOf(const std::vector<BuildingId>& whole, const BuildingList& buildings);
/// The linked copies that have one of these blocks.
std::set<BuildingId> copiesAmong(const BlockGrid& blocks, const Level& level);

template <class Visit>
void forEachKindIn(const BlockGrid& blocks, const Visit& visit) {
    blocks.chunks().forEach([&](const Int3&, const BlockChunk& chunk) {
        for (const BlockChunk::Entry& entry : chunk.palette()) {
            if (entry.cells > 0) {
                visit(entry.kind);
            }
        }
    });
}

} // namespace corbel
