#pragma once

#include "engine/simulation/demolition.h"
#include "engine/simulation/rules/physical/physical_settings.h"

namespace corbel {

/// Does one frame's work on the buildings whose loads have changed, and carries out the verdicts that are ready.
/// Returns whether anything gave way.
bool advanceReviews(Demolition& demolition, const PhysicalSettings& settings);

/// Marks the buildings on which a piece now weighs more, or less, or elsewhere.
void noteBurdens(Demolition& demolition, const PhysicalSettings& settings);

} // namespace corbel
