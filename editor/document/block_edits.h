#pragma once

#include "engine/core/error.h"
#include "engine/level/level.h"
#include "engine/physics/piece_set.h"

namespace corbel {

/// Why nothing of `run` can be placed, if that is so. It looks closely only at small runs.
std::optional<std::string> obstacleTo(const BlockRun& run, const BlockGrid& standing, const PieceSet& pieces);

/// Places the blocks of `run` whose cells are free of blocks and rubble. They join the building that they touch, or
/// start a new one. Returns how many.
std::int64_t placeBlocks(Level& level, BlockRun run, const PieceSet& rubble);

/// Erases, whole, every block that has a cell in `cells`. Returns how many.
std::int64_t eraseBlocks(Level& level, const IntBox& cells);

void reshapeBlock(Level& level, Block block, Shape shape);

/// Removes the piece of kept rubble that lies as `piece` does.
void eraseRubble(Level& level, const Piece& piece);

} // namespace corbel
