#pragma once

#include "engine/physics/mover.h"
#include "engine/physics/piece_set.h"

namespace corbel {

/// Turns the movers that have stayed still into rubble, once they have been advanced, and returns their ids.
std::vector<PieceId> restStillPieces(const std::vector<Mover>& movers, PieceSet& pieces);

} // namespace corbel
