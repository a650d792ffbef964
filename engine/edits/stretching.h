#pragma once

#include "engine/edits/block_edits.h"

namespace corbel {

/// Pulls one face of some blocks out by `metres`, or pushes it in. They are parted across their plainest stretch, which
/// is then repeated or shortened: a wall grows longer, and the rooms of a house grow with its end wall intact.
/// The ends of beams go along. The blocks have one frame, and `metres` is a multiple of the largest one's size that
/// leaves at least that much.
Result<BlockEdit> stretchBlocks(const Level& level, const BlockGrid& blocks, Face face, double metres,
                                const PieceSet& rubble);

} // namespace corbel
