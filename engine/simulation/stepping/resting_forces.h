#pragma once

#include "engine/simulation/loads/load_survey.h"

namespace corbel {

struct StepContext;

/// A file does not hold the forces on pieces and in links. This finds those that hold the pieces of frame 0 where they
/// are, so that they weigh on buildings as they will in a run. It moves nothing.
void findRestingForces(SimulationState& start, StepContext& context);

/// The loads of a level as it is authored, with those forces.
LoadCase restingLoadsOf(Level level);

} // namespace corbel
