#pragma once

#include "engine/physics/physics_step.h"
#include "engine/simulation/demolition.h"
#include "engine/simulation/rules/physical/contact_loads.h"
#include "engine/simulation/rules/physical/physical_settings.h"

namespace corbel {

/// Lets the blows of a trial step act on the buildings and pieces that they hit, the hardest first, for as long as
/// there is effort to spare. The state's pieces are as before that step. Returns whether anything came away, so that
/// the step must be taken again.
bool strike(const StepOutcome& outcome, const StepContacts& step, Demolition& demolition,
            const PhysicalSettings& settings);

} // namespace corbel
