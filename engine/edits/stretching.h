#pragma once

#include "engine/edits/block_edits.h"

namespace corbel {

/// Pulls one face of some blocks out by `cells`, or pushes it in. They are parted across their plainest stretch, which
/// is then repeated or shortened: a wall grows longer, and the rooms of a house grow with its end wall intact.
/// `cells` is a multiple of `coarsestSideIn(blocks)`, and leaves at least that much.
Result<BlockEdit> stretchBlocks(const Level& level, const BlockGrid& blocks, Face face, int cells,
                                const PieceSet& rubble);

/// The side of the largest block, in cells.
int coarsestSideIn(const BlockGrid& blocks);

} // namespace corbel
