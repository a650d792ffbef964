#pragma once

#include "engine/physics/physics_step.h"
#include "engine/simulation/failure/breakage.h"
#include "engine/simulation/loads/contact_loads.h"

namespace corbel {

/// Lets the hits of a step act on the structures that took them, the hardest first, for as long as their collapse has
/// effort to spare. A hit perforates its target, or else loads its joints for a short time.
///
/// Returns the pieces that standing blocks gave way to.
std::set<PieceId> applyImpacts(const StepOutcome& outcome, const StepContacts& step, Breakage& breakage,
                               Demolition& demolition);

} // namespace corbel
