#include "engine/simulation/testing/scenario_run.h"

#include "engine/core/hash.h"
#include "engine/core/text.h"
#include "engine/simulation/actions/actions.h"
#include "engine/simulation/challenges/judge.h"
#include "engine/simulation/stepping/simulation.h"

namespace corbel {
namespace {

std::string cornersText(const Box& box) {
    const auto text = [](const Vec3& point) {
        const Vec3 rounded = round(point * 10.0) / 10.0 + 0.0;
        return fmt::format("[{}, {}, {}]", rounded.x, rounded.y, rounded.z);
    };
    return Text::tr("{0} to {1}", text(box.min), text(box.max));
}

std::string subjectText(const Condition& condition, int frame) {
    const std::string blocks = condition.building ? quote(*condition.building) : Text::tr("all blocks");
    if (condition.zone) {
        return Text::tr("{0} in the zone {1}, at frame {2}", blocks, quote(condition.zone->name), frame);
    }
    return condition.box ? Text::tr("{0} in the box from {1}, at frame {2}", blocks, cornersText(*condition.box), frame)
                         : Text::tr("{0}, at frame {1}", blocks, frame);
}

/// The blocks that make one offence.
struct Offenders {
    Box around;
    std::map<BuildingId, int> counts;
    int total = 0;
};

/// Which building most of them are from, and where they are.
std::string offendersText(const Offenders& offenders, const BuildingList& buildings) {
    const auto& [around, counts, total] = offenders;
    if (counts.empty()) {
        return "";
    }
    const auto [building, count] =
        *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    if (!buildings.contains(building)) {
        return Text::tr("offending blocks: {0}, within {1}", total, cornersText(around));
    }
    const std::string name = quote(buildings[building].name);
    return count == total ? Text::tr("offending blocks: {0} from {1}, within {2}", count, name, cornersText(around))
                          : Text::tr("offending blocks: {0} from {1} and {2} others, within {3}", count, name,
                                     total - count, cornersText(around));
}

/// Examines those of the scenario's conditions that are due in this frame.
void examineDue(std::span<const Condition* const> due, const Scenario& scenario, const SimulationState& state,
                const BuildingList& buildings, ScenarioRun& run) {
    const std::vector<Finding> findings = examine(due, state, buildings);
    std::vector<Offence> offences;
    for (std::size_t index = 0; index < due.size(); ++index) {
        run.findings[due[index] - scenario.conditions.data()] = findings[index];
        addOffences(*due[index], findings[index], offences);
    }
    std::vector<Offenders> offenders(offences.size());
    forEachOffender(offences, state, buildings, [&](std::size_t index, const Sighting& seen) {
        offenders[index].around.include(seen.centre());
        ++offenders[index].counts[seen.block.kind.building];
        ++offenders[index].total;
    });
    for (std::size_t index = 0; index < offences.size(); ++index) {
        const auto& [condition, measure, found] = offences[index];
        run.unmetConditions.push_back({fmt::format("where[{}].{}", condition - scenario.conditions.data(),
                                                   measureNames[static_cast<std::size_t>(measure)]),
                                       rangeText(*condition->ranges[measure]), valueText(found),
                                       subjectText(*condition, state.frame), offendersText(offenders[index], buildings),
                                       state.frame});
    }
}

} // namespace

std::vector<UnmetExpectation> ScenarioRun::unmet(const Scenario& scenario) const {
    std::vector<UnmetExpectation> all = unmetExpectations(scenario, end);
    all.insert(all.end(), unmetConditions.begin(), unmetConditions.end());
    if (lostChallenge) {
        all.push_back(*lostChallenge);
    }
    return all;
}

ScenarioRun runScenario(const Level& level, const Scenario& scenario, Progress& progress, Reporting reporting) {
    std::map<int, std::vector<const Condition*>> due;
    for (const Condition& condition : scenario.conditions) {
        due[scenario.frameOf(condition)].push_back(&condition);
    }
    ScenarioRun run{.findings = std::vector<Finding>(scenario.conditions.size())};
    Simulation simulation(level, scenario.actions, &progress);
    Progress* reported = reporting == Reporting::Fraction ? &progress : nullptr;
    const SimulationState& state = simulation.state();
    const auto stepTo = [&](int frame) {
        while (state.frame < std::min(frame, scenario.frames)) {
            simulation.step();
            throwIfCancelled(&progress);
            reportProgress(reported, static_cast<double>(state.frame) / scenario.frames);
        }
    };
    for (const auto& [frame, conditions] : due) {
        stepTo(frame);
        examineDue(conditions, scenario, state, level.buildings, run);
    }
    stepTo(scenario.frames);
    run.end = state;
    if (const std::optional<Challenge>& challenge = level.challenge;
        challenge && challenge->isSolvedBy(scenario) && !state.score.isWon()) {
        run.lostChallenge = {"challenge", Text::tr("a win"), lossText(*challenge, state.score)};
    }
    return run;
}

Scenario varied(Scenario scenario, int run) {
    constexpr double furthest = 0.05;
    constexpr double mostChange = 0.02;
    scenario.expectations.clear();
    scenario.expectedHash.reset();
    std::uint64_t drawn = 0;
    const auto draw = [&] { return static_cast<double>(Hasher().add(run).add(++drawn).value() >> 11) * 0x1p-52 - 1; };
    for (Action& action : scenario.actions) {
        Vec3 offset(1);
        while (lengthSquared(offset) > 1) {
            offset = Vec3{draw(), draw(), draw()};
        }
        action = movedBy(action, offset * furthest);
        const double factor = 1 + mostChange * draw();
        if (auto* blast = std::get_if<BlastAction>(&action.operation)) {
            blast->strength *= factor;
        } else if (auto* thrown = std::get_if<ThrowAction>(&action.operation)) {
            thrown->velocity *= factor;
        }
        scaleForcing(action.operation, factor);
    }
    return scenario;
}

} // namespace corbel
