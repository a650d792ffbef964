#pragma once

#include "engine/blocks/block.h"

namespace corbel {

/// With the anchor in one corner. The reach is in blocks.
BlockRun boxFrom(const Block& anchor, const Int3& reach);

/// From one corner of the box to the other. Each block shares a face with the last, so that a line holds together.
std::vector<BlockRun> lineOf(const BlockRun& box, const Int3& direction, int depthAxis);
/// Both sides along each of the axes, so many blocks thick.
std::vector<BlockRun> sidesOf(BlockRun box, std::initializer_list<int> axes, int layers);
/// Of the smallest blocks, whose height a player can step up.
std::vector<BlockRun> stairsOf(const BlockRun& box, Face heading);
/// Walls whose top is merlons, so many blocks wide and high. They are counted from both ends, so each corner has one.
std::vector<BlockRun> battlementsOf(BlockRun box, int layers, int merlon);

} // namespace corbel
