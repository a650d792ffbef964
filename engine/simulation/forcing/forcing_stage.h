#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// Returns false if too many are under way.
bool startQuake(const QuakeAction& quake, const Cause& cause, Demolition& demolition);
/// It takes the place of the wind that blows now.
void startWind(const WindAction& wind, const Cause& cause, Demolition& demolition);

/// Drives the pieces through this frame, and ends what is over.
void drivePieces(Demolition& demolition);

} // namespace corbel
