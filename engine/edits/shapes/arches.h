#pragma once

#include "engine/blocks/block.h"

#include <functional>

namespace corbel {

/// A row of arches along `axis`, with one block over each crown. They are half circles, or flatter where the box is too
/// low for that. There are fewer than `count` if so many do not fit.
std::vector<BlockRun> archesIn(const BlockRun& box, int axis, int count);

/// How many cells a corner of the grid is above the ground.
using GapFinder = std::function<double(const Cell&)>;

/// The same with parapets, and with its piers carried down into the ground, if `gapUnder` is given.
std::vector<BlockRun> bridgeIn(const BlockRun& box, int axis, int count, const GapFinder& gapUnder);

} // namespace corbel
