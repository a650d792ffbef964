#pragma once

#include "engine/blocks/block_grid.h"

namespace corbel {

struct BlockHit {
    Block block;
    double distance;
    Vec3 normal; ///< of the true shape
    Face side;   ///< the face of its box nearest to the hit, in its part's axes
};

/// Where the ray enters the block's true shape. A ray that starts inside misses.
std::optional<BlockHit> castAtBlock(const Block& block, const Ray& ray);

std::optional<BlockHit> castAtBlocks(const BlockGrid& blocks, const Ray& ray, double reach);

} // namespace corbel
