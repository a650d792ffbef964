#pragma once

#include "engine/physics/bodies/piece_set.h"

namespace corbel {

/// Whether the block would reach into any piece.
bool overlapsPiece(const Block& block, const PieceSet& pieces);

} // namespace corbel
