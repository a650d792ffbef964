#pragma once

#include "engine/physics/dynamics/piece_impacts.h"
#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// Splits the pieces that took hard blows in this frame, and damages those that were struck by others.
void fracture(const std::vector<PieceImpact>& impacts, Demolition& demolition);

} // namespace corbel
