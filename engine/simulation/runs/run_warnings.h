#pragma once

#include "engine/core/error.h"
#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// What did not go as its author can have meant, since `before`: actions that missed, throws that began inside
/// something, and loads that could not be solved. They have a place, but no file.
std::vector<Problem> warningsSince(const SimulationState& before, const SimulationState& state);

/// The same for a whole run of a scenario, and its actions that come too late to happen. Past a dozen, the rest are
/// only counted.
std::vector<Problem> warningsOfRun(const Scenario& scenario, const SimulationState& end);
/// The same, with the file and the scenario named in each.
std::vector<Problem> warningsOfRun(const Scenario& scenario, const SimulationState& end, const std::string& file);

} // namespace corbel
