#pragma once

#include "engine/blocks/block.h"

#include <vector>

namespace corbel {

/// A block of a piece that is shattering.
struct BrittleBlock {
    Block block;
    double largest = 0; ///< the size of the largest fragment that it may be part of
    bool isFibrous = false;
    Box box; ///< in the axes along which it is cut; `cutIntoFragments` sets it
};

struct FragmentLimits {
    std::size_t fewestBlocks = 1; ///< what has under twice as many is not cut further
    double memberLength = 1;      ///< how many times its `largest` a fibrous fragment may be long
};

/// Cuts along planes of the grid, since fragments with straight sides can slide apart where ragged ones would lock.
/// The blocks are in grid order, and so are those of each fragment.
std::vector<std::vector<Block>> cutIntoFragments(std::vector<BrittleBlock> blocks, const FragmentLimits& limits);

} // namespace corbel
