#pragma once

#include "engine/blocks/block_grid.h"

namespace corbel {

/// Gathers the equal fine boxes and prisms of each half metre into bundles, in the chunks that differ from those of
/// `earlier`. The result depends on the blocks alone, and not on how they were bundled before. Kinds for which `isKept`
/// holds stay as they are. A bundle takes the damage of all its blocks.
void bundleFineBlocks(BlockGrid& blocks, Shared<DamageMap>& damage, const BlockGrid& earlier = {},
                      const std::function<bool(const BlockKind&)>& isKept = {});

/// Picks some of the single blocks in bundles.
using BlockTest = std::function<bool(const Block&)>;

/// Cuts a bundle into a few smaller ones, in each of which `isPicked` holds for all blocks or for none. They are in
/// grid order.
std::vector<Block> splitBundle(const Block& bundle, const BlockTest& isPicked);

} // namespace corbel
