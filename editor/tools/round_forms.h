#pragma once

#include "engine/blocks/block.h"

/// Hollow forms that fill a box, with the steps of their curves chiselled away.
namespace corbel {

std::vector<BlockRun> towerIn(const BlockRun& box);
std::vector<BlockRun> domeIn(const BlockRun& box);
/// Two piers and what spans them along `axis`.
std::vector<BlockRun> archIn(const BlockRun& box, int axis);

} // namespace corbel
