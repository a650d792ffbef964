#pragma once

#include "engine/core/progress.h"
#include "engine/simulation/conditions/conditions.h"
#include "engine/simulation/testing/expectations.h"

namespace corbel {

/// A scenario that was run to its last frame, with each condition examined at its own.
struct ScenarioRun {
    SimulationState end;
    std::vector<Finding> findings;
    std::vector<UnmetExpectation> unmetConditions;
    std::optional<UnmetExpectation> lostChallenge; ///< if it is the level's solution, and does not win

    /// Those, after the counts and the hash that are not met.
    [[nodiscard]] std::vector<UnmetExpectation> unmet(const Scenario& scenario) const;
};

/// Runs that share one Progress must not each set its fraction.
enum class Reporting : std::uint8_t { Fraction, OnlyCancels };

/// Throws if it is cancelled.
ScenarioRun runScenario(const Level& level, const Scenario& scenario, Progress& progress,
                        Reporting reporting = Reporting::Fraction);

/// One of a scenario's varied runs, counted from 1. Each action is moved by up to 5 cm, and its strength or speed is
/// changed by up to 2%. The counts and the hash are left out, since they would hardly hold.
Scenario varied(Scenario scenario, int run);

} // namespace corbel
