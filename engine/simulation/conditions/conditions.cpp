#include "engine/simulation/conditions/conditions.h"

#include "engine/core/text.h"

namespace corbel {

namespace {

void tally(const Sighting& seen, Finding& finding) {
    // Heights are in whole centimetres, so that a block which rests a hair deep is as high as it looks.
    constexpr double perMetre = 100;
    std::optional<double>& top = finding.values[Measure::Top];
    finding.values[seen.state] = finding.values[seen.state].value_or(0) + seen.block.kind.count();
    if (seen.state != Measure::Broken && (!top || seen.centre().y + length(seen.block.kind.extent()) > *top)) {
        top = std::max(top, std::optional(std::round(seen.top() * perMetre) / perMetre));
    }
}

bool isOver(const Offence& offence) {
    return offence.found > offence.condition->ranges[offence.measure]->most;
}

bool offends(const Sighting& seen, const Offence& offence) {
    if (offence.measure == Measure::Top) {
        return seen.state != Measure::Broken &&
               (!isOver(offence) || seen.top() > offence.condition->ranges[Measure::Top]->most);
    }
    const std::optional<Box> region = offence.condition->region();
    const bool counts = seen.state == offence.measure && (!region || region->contains(seen.centre()));
    return counts == isOver(offence);
}

} // namespace

Finding examine(const Condition& condition, const SimulationState& state, const BuildingList& buildings) {
    return examine(std::array{&condition}, state, buildings)[0];
}

std::vector<Finding> examine(std::span<const Condition* const> conditions, const SimulationState& state,
                             const BuildingList& buildings) {
    // Conditions on the same blocks share one count.
    std::map<std::pair<std::optional<std::string>, std::optional<std::array<double, 6>>>, std::size_t> known;
    std::vector<Subject> subjects;
    std::vector<std::size_t> subjectOf;
    for (const Condition* condition : conditions) {
        const std::optional<Box> box = condition->region();
        const auto corners =
            box ? std::optional(std::array{box->min.x, box->min.y, box->min.z, box->max.x, box->max.y, box->max.z})
                : std::nullopt;
        const auto [entry, isNew] = known.try_emplace({condition->building, corners}, subjects.size());
        if (isNew) {
            subjects.push_back({condition->building, box});
        }
        subjectOf.push_back(entry->second);
    }
    std::vector<Finding> tallies(subjects.size(), Finding{{{0, 0, 0, 0}}});
    forEachSighting(state, buildings, subjects,
                    [&](std::size_t subject, const Sighting& seen) { tally(seen, tallies[subject]); });

    std::vector<Finding> findings;
    findings.reserve(conditions.size());
    for (std::size_t index = 0; index < conditions.size(); ++index) {
        Finding& finding = findings.emplace_back(tallies[subjectOf[index]]);
        for (const Measure measure : allMeasures) {
            const std::optional<Condition::Range>& range = conditions[index]->ranges[measure];
            const std::optional<double>& value = finding.values[measure];
            finding.isUnmet[measure] = range && !(value && range->holds(*value));
        }
    }
    return findings;
}

void addOffences(const Condition& condition, const Finding& finding, std::vector<Offence>& offences) {
    for (const Measure measure : allMeasures) {
        if (finding.isUnmet[measure]) {
            offences.push_back({&condition, measure, finding.values[measure]});
        }
    }
}

void forEachOffender(std::span<const Offence> offences, const SimulationState& state, const BuildingList& buildings,
                     const std::function<void(std::size_t, const Sighting&)>& visit) {
    std::vector<Subject> subjects;
    for (const Offence& offence : offences) {
        const Condition& condition = *offence.condition;
        subjects.push_back(
            {condition.building, isOver(offence) || !condition.building ? condition.region() : std::nullopt});
    }
    forEachSighting(state, buildings, subjects, [&](std::size_t index, const Sighting& seen) {
        if (offends(seen, offences[index])) {
            visit(index, seen);
        }
    });
}

std::string valueText(const std::optional<double>& value) {
    return value ? fmt::format("{:.10g}", *value + 0.0) : Text::tr("no blocks");
}

std::string rangeText(const Condition::Range& range) {
    return range.least == range.most ? valueText(range.least)
                                     : Text::tr("{0} to {1}", valueText(range.least), valueText(range.most));
}

} // namespace corbel
