#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// Does one frame's work on the buildings whose loads have changed, and applies the failures that it finds. Each
/// collapse has its own effort for that. Returns whether anything gave way.
bool solveBuildings(Demolition& demolition);

} // namespace corbel
