#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// Returns whether it found anything to act on.
bool useBody(const BodyAction& action, const Cause& cause, Demolition& demolition);

/// Lets a game's bodies push pieces and weigh on floors for one frame, before the loads are solved.
void applyBodyForces(Demolition& demolition);

} // namespace corbel
