#pragma once

#include "engine/simulation/changes/demolition.h"
#include "engine/simulation/stepping/stages.h"

namespace corbel {

/// The stages from `Motion` to `Fracture`: moves the falling pieces on by one frame, and breaks what that overloads.
void movePieces(Demolition& demolition, const StageWatch& watch);

} // namespace corbel
