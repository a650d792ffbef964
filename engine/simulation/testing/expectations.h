#pragma once

#include "engine/core/progress.h"
#include "engine/simulation/state/simulation_state.h"

namespace corbel {

struct UnmetExpectation {
    std::string field;
    std::string expected;
    std::string actual;
    std::string subject;      ///< which blocks a condition is about
    std::string note;         ///< where those that offend it are, or why a hash differs
    std::optional<int> frame; ///< of a condition
};

std::vector<UnmetExpectation> unmetExpectations(const Scenario& scenario, const SimulationState& end);

/// The scenario with expectations that `end` meets. Ranges that hold are kept; without any, all are filled in.
Scenario expecting(Scenario scenario, const SimulationState& end);

/// What `expecting` has changed: for each field what was expected, if anything, and what is now.
std::vector<UnmetExpectation> changedExpectations(const Scenario& before, const Scenario& after);

} // namespace corbel
