#pragma once

#include "engine/simulation/changes/demolition.h"
#include "engine/simulation/loads/contact_loads.h"
#include <set>

namespace corbel {

/// Lets the impacts of a trial step act on the buildings and pieces that they hit, the hardest first, for as long as
/// their collapse has effort to spare. The state's pieces are as before that step.
///
/// Returns the collapses in which something came away, so that the step must be taken again. With `retried`, which an
/// earlier try at this frame returned, it leaves the impacts of all others alone: those have acted already.
std::set<CollapseId> applyImpacts(const StepOutcome& outcome, const StepContacts& step,
                                  const std::set<CollapseId>* retried, Demolition& demolition);

} // namespace corbel
