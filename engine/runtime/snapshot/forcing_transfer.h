#pragma once

#include "engine/runtime/snapshot/part_transfer.h"

namespace corbel {

/// Passes the quakes, the wind and the sway of a state whose other parts have been passed. Modes are found anew.
void passForcing(Archive& archive, PartTransfer& parts, const Level& level, const SimulationState& start,
                 SimulationState& state);

} // namespace corbel
