#pragma once

#include "engine/simulation/failure/breakage.h"
#include "engine/simulation/loads/contact_loads.h"

namespace corbel {

/// A reinforced piece that is stopped harder than its weakest cross-section bears is crushed there, and goes on. That
/// is how a frame comes down storey by storey. It needs no solve, so it is found whatever is left of the budget.
void crushUp(const StepContacts& step, Breakage& breakage, Demolition& demolition);

} // namespace corbel
