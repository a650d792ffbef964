#pragma once

#include "engine/physics/piece_set.h"
#include "engine/physics/surroundings.h"

namespace corbel {

/// The rubble that touches `start`, directly or through other rubble, `start` included; in rising order.
std::vector<PieceId> heapOf(const PieceSet& pieces, PieceId start);

/// The rubble that `solid` touches or is about to hit.
std::vector<PieceId> rubbleHitBy(const Solid& solid, const PieceSet& pieces);

/// Whether a piece touches the terrain or a standing block.
bool touchesSurroundings(const Piece& piece, Surroundings& surroundings);

} // namespace corbel
