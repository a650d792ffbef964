#pragma once

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/physics/bodies/piece.h"
#include <deque>
#include <unordered_map>

namespace corbel {

/// Tells which of a level's joined structures a standing block began in. It finds each when it is first asked about.
class OriginIndex {
public:
    explicit OriginIndex(const BlockGrid& authored) : authored_(std::make_shared<BlockGrid>(authored)) {}

    /// A block that was placed later goes with the structure beside it, or else with the others of its building.
    CollapseId of(const Block& block);

private:
    struct Origin {
        JoinedBlocks blocks;
        CollapseId id;
    };

    std::shared_ptr<const BlockGrid> authored_; ///< it stays in its place when this moves
    std::deque<Origin> origins_;
    std::unordered_map<Int3, std::vector<std::size_t>, GridHash> byChunk_;
};

} // namespace corbel
