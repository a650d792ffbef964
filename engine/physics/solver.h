#pragma once

#include "engine/physics/mover.h"

namespace corbel {

/// Finds how the movers that have contacts move in this frame, and what forces their contacts end it with.
void solveContacts(std::vector<Mover>& movers);

} // namespace corbel
