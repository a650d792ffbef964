#pragma once

#include "engine/simulation/checks/census.h"

namespace corbel {

/// What a condition finds in one frame, whichever frame it is meant for.
struct Finding {
    ByMeasure<std::optional<double>> values; ///< there is no top without blocks
    ByMeasure<bool> isUnmet;

    [[nodiscard]] bool holds() const { return isUnmet == ByMeasure<bool>(); }
};

Finding examine(const Condition& condition, const SimulationState& state, const BuildingList& buildings);

/// The blocks that make a measure fail. If there are too many or they are too high, those are the ones that count. If
/// there are too few, they are the building's others, or without a building the others in the box.
std::vector<Sighting> offendersOf(const Condition& condition, Measure measure, const Finding& finding,
                                  const SimulationState& state, const BuildingList& buildings);

/// "5 to 10", or "5"; and a value that was found.
std::string rangeText(const Condition::Range& range);
std::string valueText(const std::optional<double>& value);

/// The condition with its ranges widened just enough for `finding`.
Condition widenedFor(Condition condition, const Finding& finding);

} // namespace corbel
