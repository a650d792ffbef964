#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// Gives each falling piece this frame's acceleration of the ground. While that is felt, no piece sleeps.
void shakePieces(Demolition& demolition);

/// Finds anew what the wind does to the falling pieces, every few frames. Wakes the rubble for which that has changed.
void blowOnPieces(Demolition& demolition);

} // namespace corbel
