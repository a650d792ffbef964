#pragma once

#include "engine/core/progress.h"
#include "engine/simulation/simulation_state.h"

namespace corbel {

struct UnmetExpectation {
    std::string field;
    std::string expected;
    std::string actual;
    /// Only a condition has these: which blocks it is about, where those that offend are, and its frame.
    std::string subject;
    std::string offenders;
    std::optional<int> frame;
};

std::vector<UnmetExpectation> unmetExpectations(const Scenario& scenario, const SimulationState& end);

/// The scenario with expectations that `end` meets. Ranges that hold are kept; without any, all are filled in.
Scenario expecting(Scenario scenario, const SimulationState& end);

} // namespace corbel
