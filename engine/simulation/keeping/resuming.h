#pragma once

#include "engine/physics/contacts/static_world.h"
#include "engine/simulation/simulation_state.h"

namespace corbel {

/// Gives a kept result its KeptRun. All else in it must be final.
void noteRun(const SimulationState& state, Level& kept);

/// A file does not hold the forces on pieces and in links. This finds those that hold the pieces of frame 0 where they
/// are, so that sleeping rubble weighs on buildings as it did. It moves nothing.
void findRestingForces(SimulationState& start, const Level& level, StaticWorld& staticWorld);

} // namespace corbel
