#pragma once

#include "engine/physics/blows.h"
#include "engine/simulation/demolition.h"

namespace corbel {

/// Splits the pieces that took hard blows in this frame, and damages those that were struck by others.
void fracture(const std::vector<Blow>& blows, const MaterialTable& materials, Demolition& demolition);

} // namespace corbel
