#include "engine/simulation/checks/conditions.h"

#include "engine/core/text.h"

namespace corbel {

Finding examine(const Condition& condition, const SimulationState& state, const BuildingList& buildings) {
    // Heights are in whole centimetres, so that a block which rests a hair deep is as high as it looks.
    constexpr double perMetre = 100;
    Finding finding{{{0, 0, 0, 0}}};
    std::optional<double>& top = finding.values[Measure::Top];
    forEachSighting(state, buildings, condition.building, condition.region(), [&](const Sighting& seen) {
        finding.values[seen.state] = finding.values[seen.state].value_or(0) + 1;
        if (seen.state != Measure::Broken && (!top || seen.centre().y + seen.block.kind.size() > *top)) {
            top = std::max(top, std::optional(std::round(seen.top() * perMetre) / perMetre));
        }
    });
    for (const Measure measure : allMeasures) {
        const std::optional<Condition::Range>& range = condition.ranges[measure];
        const std::optional<double>& value = finding.values[measure];
        finding.isUnmet[measure] = range && !(value && range->holds(*value));
    }
    return finding;
}

std::vector<Sighting> offendersOf(const Condition& condition, Measure measure, const Finding& finding,
                                  const SimulationState& state, const BuildingList& buildings) {
    const double most = condition.ranges[measure].value_or(Condition::Range()).most;
    const std::optional<Box> region = condition.region();
    const bool isOver = finding.values[measure] > most;
    const auto counts = [&](const Sighting& seen) {
        return seen.state == measure && (!region || region->contains(seen.centre()));
    };
    const auto offends = [&](const Sighting& seen) {
        if (measure == Measure::Top) {
            return seen.state != Measure::Broken && (!isOver || seen.top() > most);
        }
        return counts(seen) == isOver;
    };
    std::vector<Sighting> offenders;
    forEachSighting(state, buildings, condition.building, isOver || !condition.building ? region : std::nullopt,
                    [&](const Sighting& seen) {
                        if (offends(seen)) {
                            offenders.push_back(seen);
                        }
                    });
    return offenders;
}

std::string valueText(const std::optional<double>& value) {
    return value ? fmt::format("{:.10g}", *value + 0.0) : Text::tr("no blocks");
}

std::string rangeText(const Condition::Range& range) {
    return range.least == range.most ? valueText(range.least)
                                     : Text::tr("{0} to {1}", valueText(range.least), valueText(range.most));
}

Condition widenedFor(Condition condition, const Finding& finding) {
    for (const Measure measure : allMeasures) {
        std::optional<Condition::Range>& range = condition.ranges[measure];
        if (const std::optional<double>& value = finding.values[measure]; range && value) {
            range = {std::min(range->least, *value), std::max(range->most, *value)};
        }
    }
    return condition;
}

} // namespace corbel
