#pragma once

#include "engine/simulation/demolition.h"

namespace corbel {

/// Returns whether it reached anything.
/// Within `leastCore` of its radius it destroys what it breaks, even under rules whose own core is smaller.
bool applyBlast(const BlastAction& blast, const Cause& cause, Demolition& demolition, double leastCore = 0);

} // namespace corbel
