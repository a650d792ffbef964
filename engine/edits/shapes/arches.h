#pragma once

#include "engine/blocks/block.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// A row of arches along `axis`, with one block over each crown. They are half circles, or flatter where the box is too
/// low for that. There are fewer than `count` if so many do not fit.
std::vector<BlockRun> archesIn(const BlockRun& box, int axis, int count);

/// The same with parapets, and with its piers carried down into `ground`, if that is given.
std::vector<BlockRun> bridgeIn(const BlockRun& box, int axis, int count, GroundField* ground);

} // namespace corbel
