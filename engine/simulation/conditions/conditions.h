#pragma once

#include "engine/simulation/conditions/census.h"

namespace corbel {

/// What a condition finds in one frame, whichever frame it is meant for.
struct Finding {
    ByMeasure<std::optional<double>> values; ///< there is no top without blocks
    ByMeasure<bool> isUnmet;

    [[nodiscard]] bool holds() const { return isUnmet == ByMeasure<bool>(); }
};

Finding examine(const Condition& condition, const SimulationState& state, const BuildingList& buildings);

/// The same for many, at about the cost of one.
std::vector<Finding> examine(std::span<const Condition* const> conditions, const SimulationState& state,
                             const BuildingList& buildings);

/// A measure of a condition that is not met.
struct Offence {
    const Condition* condition;
    Measure measure;
    std::optional<double> found;
};

/// Adds those of one condition.
void addOffences(const Condition& condition, const Finding& finding, std::vector<Offence>& offences);

/// Calls `visit(index, block)` for the blocks that make each offence. If there are too many or they are too high, those
/// are the ones that count. If there are too few, they are the building's others, or without a building the others in
/// the box.
void forEachOffender(std::span<const Offence> offences, const SimulationState& state, const BuildingList& buildings,
                     const std::function<void(std::size_t, const Sighting&)>& visit);

/// "5 to 10", or "5"; and a value that was found.
std::string rangeText(const Condition::Range& range);
std::string valueText(const std::optional<double>& value);

} // namespace corbel
