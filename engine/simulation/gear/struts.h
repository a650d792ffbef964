#pragma once

#include "engine/core/error.h"
#include "engine/simulation/state/simulation_state.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// The blocks of a prop or a plank, or why it cannot go there. A prop runs up and down from the action's point until it
/// bears at both ends. A plank runs level from there, along the nearest axis, until it meets something or ends.
Result<BlockRun> strutFor(const GearAction& action, const BlockGrid& standing, const PieceSet& pieces,
                          GroundField& ground);

} // namespace corbel
