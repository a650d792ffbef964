#include "engine/simulation/testing/expectations.h"

#include "engine/core/text.h"
#include "engine/simulation/stepping/simulation.h"

namespace corbel {
namespace {

bool holds(const Expectation& expectation, const SimulationState& end) {
    const std::optional<std::int64_t> actual = end.count(expectation.count);
    if (!actual || !expectation.range) {
        return !actual && !expectation.range;
    }
    return expectation.range->least <= *actual && *actual <= expectation.range->most;
}

Expectation exactly(Count count, const SimulationState& end) {
    const std::optional<std::int64_t> actual = end.count(count);
    return {count, actual ? std::optional(Expectation::Range{*actual, *actual}) : std::nullopt};
}

std::string describe(const Expectation& expectation) {
    if (!expectation.range) {
        return "null";
    }
    const auto [least, most] = *expectation.range;
    return least == most ? std::to_string(least) : Text::tr("{0} to {1}", least, most);
}

} // namespace

std::vector<UnmetExpectation> unmetExpectations(const Scenario& scenario, const SimulationState& end) {
    std::vector<UnmetExpectation> unmet;
    if (!scenario.misspeltExpect.empty()) {
        unmet.push_back({scenario.misspeltExpect, Text::tr("expectations in the field {0}", quote("expect")),
                         Text::tr("them in the unknown field {0}", quote(scenario.misspeltExpect))});
    }
    for (const Expectation& expectation : scenario.expectations) {
        if (!holds(expectation, end)) {
            unmet.push_back({std::string(countNames[static_cast<std::size_t>(expectation.count)]),
                             describe(expectation), describe(exactly(expectation.count, end))});
        }
    }
    if (scenario.expectedHash && *scenario.expectedHash != end.hash()) {
        unmet.push_back({"hash", *scenario.expectedHash, end.hash()});
        if (const int revision = scenario.hashRevision.value_or(physicsRevision); revision != physicsRevision) {
            unmet.back().note = Text::tr("that hash is of revision {0} of the physics, and this Corbel has revision "
                                         "{1}; `corbel test --update` records the new results",
                                         revision, physicsRevision);
        }
    }
    return unmet;
}

Scenario expecting(Scenario scenario, const SimulationState& end) {
    const bool fillAll = !scenario.expectsAnything() && scenario.misspeltExpect.empty();
    if (fillAll) {
        for (const Count count :
             {Count::RestFrame, Count::Standing, Count::Falling, Count::Rubble, Count::Broken, Count::Lost}) {
            scenario.expectations.push_back(exactly(count, end));
        }
    }
    for (Expectation& expectation : scenario.expectations) {
        expectation = holds(expectation, end) ? expectation : exactly(expectation.count, end);
    }
    if (fillAll || scenario.expectedHash) {
        scenario.expectedHash = end.hash();
        scenario.hashRevision = physicsRevision;
    }
    return scenario;
}

std::vector<UnmetExpectation> changedExpectations(const Scenario& before, const Scenario& after) {
    std::vector<UnmetExpectation> changes;
    for (const Expectation& now : after.expectations) {
        const auto old = std::ranges::find(before.expectations, now.count, &Expectation::count);
        if (const bool isNew = old == before.expectations.end(); isNew || *old != now) {
            changes.push_back({std::string(countNames[static_cast<std::size_t>(now.count)]),
                               isNew ? "" : describe(*old), describe(now)});
        }
    }
    if (before.expectedHash != after.expectedHash) {
        changes.push_back({"hash", before.expectedHash.value_or(""), after.expectedHash.value_or("")});
    }
    if (before.hashRevision != after.hashRevision) {
        changes.push_back({"physics", before.hashRevision ? std::to_string(*before.hashRevision) : "",
                           std::to_string(physicsRevision)});
    }
    return changes;
}

} // namespace corbel
