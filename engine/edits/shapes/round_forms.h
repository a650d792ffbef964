#pragma once

#include "engine/blocks/block.h"

/// Forms that are round on the map, and fill a box.
namespace corbel {

/// The blocks across the smallest circle whose wall holds both ends of a drag. The corner of its square would not do as
/// an end, since a round tower has nothing there to point at.
int diameterOf(const Int3& reach);

/// These three are hollow, and with a thickness of 0 one block thick. A narrow one is made of smaller blocks.
std::vector<BlockRun> towerIn(const BlockRun& box, double thickness);
std::vector<BlockRun> domeIn(const BlockRun& box, double thickness);
std::vector<BlockRun> coneIn(const BlockRun& box, double thickness);

/// Steps of one block, each `rise` metres high, around a newel. They begin on the side of `foot`, and wind
/// counter-clockwise.
std::vector<BlockRun> spiralStairsIn(const BlockRun& box, Face foot, double rise);

} // namespace corbel
