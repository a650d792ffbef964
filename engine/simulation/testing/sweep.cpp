#include "engine/simulation/testing/sweep.h"

#include "engine/core/parallel.h"
#include "engine/core/text.h"
#include "engine/simulation/stepping/simulation.h"

namespace corbel {
namespace {

bool isHarm(EventType type) {
    using enum EventType;
    return type == Cracked || type == Slipped || type == Yielded || type == Buckled || type == Broken;
}

std::vector<Action> scaledBy(double scale, std::vector<Action> actions) {
    for (Action& action : actions) {
        scaleForcing(action.operation, scale);
    }
    return actions;
}

SimulationState endOfScaledRun(Level level, const Scenario& scenario, double scale, const Progress& progress) {
    for (const EntityId id : level.entities.idsWhere([](const Entity& entity) { return !entity.actions.empty(); })) {
        Entity trigger = level.entities[id];
        trigger.actions = scaledBy(scale, std::move(trigger.actions));
        level.entities.set(id, std::move(trigger));
    }
    Simulation simulation(std::move(level), scaledBy(scale, scenario.actions));
    const SimulationState& state = simulation.state();
    const int lastAction = simulation.actions().empty() ? 0 : simulation.actions().back().frame;
    while (state.frame < scenario.frames && (state.frame <= lastAction || !state.isAtRest())) {
        throwIfCancelled(&progress);
        simulation.step();
    }
    return state;
}

/// By building: the mass that stands, or is loose and has not come down.
std::vector<double> massesUpIn(const SimulationState& state, const Level& level) {
    std::vector<double> masses(level.buildings.nextId());
    const auto add = [&](const Block& block) {
        if (block.kind.building < masses.size()) {
            masses[block.kind.building] += massOf(block.kind, level.materials);
        }
    };
    state.standing.forEach(add);
    state.pieces.forEach([&](PieceId, const Piece& piece) {
        const Pose grid = piece.gridPose();
        for (const Block& block : piece.shape->blocks) {
            const double stood = (block.centre() + toMetres(piece.home)).y;
            if (!piece.keptAs && grid.toWorld(block.centre()).y > stood - StrengthSweep::drop) {
                add(block);
            }
        }
    });
    return masses;
}

std::vector<StrengthSweep::Outcome> outcomesIn(const SimulationState& end, const Level& level,
                                               std::span<const double> masses) {
    std::vector<StrengthSweep::Outcome> outcomes(masses.size());
    for (const Event& event : end.events) {
        if (isHarm(event.type) && event.block.building < outcomes.size() &&
            !outcomes[event.block.building].firstCrack) {
            outcomes[event.block.building] = {StrengthSweep::Harm::Cracks, 0, event.at};
        }
    }
    const std::vector<double> left = massesUpIn(end, level);
    for (std::size_t id = 0; id < masses.size(); ++id) {
        // The two sums go in different orders, so they differ in their last bits.
        if (const double down = masses[id] > 0 ? 1 - left[id] / masses[id] : 0; down > 1e-9) {
            outcomes[id].down = down;
            outcomes[id].harm =
                down >= StrengthSweep::fallenShare ? StrengthSweep::Harm::Falls : StrengthSweep::Harm::Sheds;
        }
    }
    return outcomes;
}

StrengthSweep::Step scaledBy(double scale, const StrengthSweep::Step& own) {
    const auto scaled = [&](std::optional<double> value) { return value ? std::optional(*value * scale) : value; };
    return {scale, scaled(own.peak), scaled(own.wind)};
}

} // namespace

std::optional<std::size_t> StrengthSweep::Row::firstWith(Harm harm) const {
    const auto found = std::ranges::find_if(outcomes, [&](const Outcome& outcome) { return outcome.harm >= harm; });
    return found != outcomes.end() ? std::optional<std::size_t>(found - outcomes.begin()) : std::nullopt;
}

StrengthSweep::Step strengthOf(const Level& level, const Scenario& scenario) {
    StrengthSweep::Step strength{1};
    const auto include = [&](const Action& action) {
        if (const auto* quake = std::get_if<QuakeAction>(&action.operation)) {
            strength.peak = std::max(strength.peak.value_or(0), quake->peakOrOwn());
        } else if (const auto* wind = std::get_if<WindAction>(&action.operation)) {
            strength.wind = std::max(strength.wind.value_or(0), length(wind->velocity));
        }
    };
    std::ranges::for_each(scenario.actions, include);
    level.entities.forEach([&](EntityId, const Entity& entity) { std::ranges::for_each(entity.actions, include); });
    return strength;
}

Result<StrengthSweep> sweepStrength(const Level& level, const Scenario& scenario, const StrengthSweep::Range& range,
                                    Progress& progress) {
    const StrengthSweep::Step own = strengthOf(level, scenario);
    const StrengthSweep::Step highest = scaledBy(range.high, own);
    if (!own.peak && !own.wind) {
        return failure("", Text::tr("the scenario has no quake and no wind to scale"));
    }
    if (highest.peak > limits::quakePeak * gravity) {
        return failure("", Text::tr("{0} times the quake is {1:.3g} g, over the limit of {2} g", range.high,
                                    highest.peak.value_or(0) / gravity, limits::quakePeak));
    }
    if (highest.wind > limits::windSpeed) {
        return failure("", Text::tr("{0} times the wind is {1:.4g} m/s, over the limit of {2}", range.high,
                                    highest.wind.value_or(0), limits::windSpeed));
    }
    StrengthSweep found;
    for (int step = 0; step < range.steps; ++step) {
        const double scale = glm::mix(range.low, range.high, double(step) / std::max(1, range.steps - 1));
        found.steps.push_back(scaledBy(std::round(scale * 1e9) / 1e9, own));
    }
    const std::vector<double> masses = massesUpIn(unhashedStart(level), level);
    std::vector<std::vector<StrengthSweep::Outcome>> outcomes(found.steps.size());
    std::atomic<int> done = 0;
    parallelFor(outcomes.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t step = begin; step < end; ++step) {
            outcomes[step] =
                outcomesIn(endOfScaledRun(level, scenario, found.steps[step].scale, progress), level, masses);
            progress.fraction = double(++done) / range.steps;
        }
    });
    for (const BuildingId id : level.buildings.ids()) {
        if (masses[id] > 0) {
            StrengthSweep::Row& row = found.buildings.emplace_back(StrengthSweep::Row{level.buildings[id].name});
            std::ranges::transform(outcomes, std::back_inserter(row.outcomes),
                                   [&](const auto& all) { return all[id]; });
        }
    }
    return found;
}

} // namespace corbel
