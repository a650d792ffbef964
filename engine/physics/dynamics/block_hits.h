#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/core/tuning.h"
#include "engine/physics/bodies/active_body.h"

namespace corbel {

struct BlockImpact {
    PieceId piece;
    Block block;
    Vec3 at;
    double speed; ///< the fastest closing speed of its contacts with the block, before they were resolved
    Vec3 normal;  ///< that pushes the piece
};

/// The standing blocks that a solved body hit faster than the harmless speed, each once, in grid order. Its contacts
/// are with merged boxes, so this looks at the single blocks under each.
std::vector<BlockImpact> blocksHitBy(const ActiveBody& body, const BlockGrid& standing, const Tuning& tuning);

} // namespace corbel
