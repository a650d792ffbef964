#pragma once

#include "engine/physics/dynamics/piece_impacts.h"
#include "engine/simulation/failure/breakage.h"

namespace corbel {

/// Shatters the pieces that took hard blows in this step, and damages those that were struck by others.
void fracture(const std::vector<PieceImpact>& impacts, Breakage& breakage, Demolition& demolition);

} // namespace corbel
