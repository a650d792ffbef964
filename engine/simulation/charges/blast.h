#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// Returns whether it reached anything.
/// Within `leastCore` of its radius it destroys what it breaks, even under rules whose own core is smaller.
bool applyBlast(const BlastAction& blast, const Cause& cause, Demolition& demolition, double leastCore = 0);

/// Sets off the charges whose fuses have burnt down.
void setOffCharges(Demolition& demolition);

} // namespace corbel
