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

/// The level's buildings of which `blocks` holds every block.
std::vector<BuildingId> wholeBuildingsIn(const BlockGrid& blocks, const Level& level);

} // namespace corbel
