#include "engine/simulation/keeping/kept_result.h"

#include "engine/core/text.h"
#include "engine/level/things/copies.h"
#include "engine/simulation/failure/solve_job.h"
#include "engine/simulation/keeping/kept_things.h"
#include "engine/simulation/ties/kept_ties.h"

namespace corbel {

namespace {

std::vector<KeptRubble> rubbleOf(const PieceSet& pieces, const Level& level) {
    std::vector<KeptRubble> rubble;
    pieces.forEach([&](PieceId, const Piece& piece) {
        KeptRubble& kept = rubble.emplace_back(KeptRubble{.pose = piece.gridPose(),
                                                          .blocks = piece.shape->blocks,
                                                          .damage = *piece.damage,
                                                          .joints = piece.joints,
                                                          .isRagged = piece.isRagged});
        if (std::ranges::any_of(kept.blocks, isWide)) {
            BlockGrid blocks(kept.blocks);
            splitWideBundles(blocks, kept.damage, kept.joints);
            kept.blocks = blocks.blocks();
            sortBlocks(kept.blocks);
        }
        if (piece.keptAs) {
            kept.unknownFields = (*level.rubble)[*piece.keptAs].unknownFields;
        }
        if (!piece.isRubble) {
            const Vec3 most(limits::rubbleRate);
            kept.motion = {clamp(piece.velocity, -most, most), clamp(piece.spin, -most, most)};
        }
    });
    return rubble;
}

void keepBuildings(const SimulationState& state, Level& level) {
    // A building that has broken whole would else be left out of the file, and its unknown fields with it.
    for (const BuildingId id : level.buildings.ids()) {
        if (!level.buildings[id].unknownFields.empty()) {
            level.buildings.edit(id).isKeptEmpty = true;
        }
    }
    for (std::uint32_t placed = 0; placed < state.placedBuildings; ++placed) {
        level.addBuilding();
    }
}

/// Counts and hashes tell of the whole run, so they go. So do the conditions whose frames have come.
Scenario restOf(const Scenario& applied, const SimulationState& state, const BuildingList& buildings) {
    Scenario rest{.name = applied.name,
                  .frames = state.frame < applied.frames ? applied.frames - state.frame : applied.frames,
                  .actions = gearAtWork(state),
                  .unknownFields = applied.unknownFields,
                  .misspeltExpect = applied.misspeltExpect};
    std::ranges::move(state.forcing.restFrom(state.frame), std::back_inserter(rest.actions));
    std::ranges::move(actionsFrom(state.frame, applied.actions), std::back_inserter(rest.actions));
    std::ranges::copy_if(applied.conditions, std::back_inserter(rest.conditions),
                         [&](const Condition& condition) { return applied.frameOf(condition) > state.frame; });
    std::vector<Condition*> conditions;
    std::ranges::for_each(rest.conditions, [&](Condition& condition) { conditions.push_back(&condition); });
    countFromNow(conditions, state, buildings);
    return rest;
}

void keepScenario(const Scenario& applied, const SimulationState& state, Level& level) {
    Scenario rest = restOf(applied, state, level.buildings);
    std::vector<Scenario>& scenarios = level.scenarios.edit();
    auto own = std::ranges::find(scenarios, applied);
    if (own == scenarios.end() && !applied.name.empty()) {
        own = std::ranges::find(scenarios, applied.name, &Scenario::name);
    }
    if (own != scenarios.end()) {
        *own = std::move(rest);
    } else if (!std::ranges::all_of(rest.actions, isMovement, &Action::operation)) {
        rest.name = freeName(Text::tr("The rest of the run"),
                             [&](const std::string& name) { return level.findScenario(name) != nullptr; });
        scenarios.push_back(std::move(rest));
    }
}

/// Gives a kept result its KeptRun. All else in it must be final.
void noteRun(const SimulationState& state, Level& kept) {
    std::set<Cell, GridOrder> unsolved;
    const auto add = [&](std::span<const Disturbance> changes) {
        for (const Disturbance& change : changes) {
            if (state.standing.holds(change.block)) {
                unsolved.insert(change.block.cell);
            }
        }
    };
    add(*state.loads.awaitingLumps);
    add(*state.loads.awaitingSearch);
    for (const RunningSolve& solve : state.loads.running) {
        add(solve.job->candidates().changes);
    }
    const std::optional<KeptRun>& earlier = *kept.keptRun;
    kept.keptRun = Shared(std::optional(
        KeptRun{kept.staticsDigest(), {unsolved.begin(), unsolved.end()}, earlier ? earlier->unknownFields : ""}));
}

/// Any other run that is kept only changes the level in which the challenge is set, and leaves its goals alone.
void keepGoalsOfSolution(const SimulationState& state, const BuildingList& buildings, Challenge& challenge) {
    std::vector<Condition*> conditions;
    for (std::vector<Challenge::Goal>* goals : {&challenge.goals, &challenge.spare}) {
        std::ranges::for_each(*goals, [&](Challenge::Goal& goal) { conditions.push_back(&goal.condition); });
    }
    countFromNow(conditions, state, buildings);
}

} // namespace

Level keepResult(const Level& level, const SimulationState& state, const Scenario& applied) {
    Level kept = level;
    kept.terrain = state.terrain;
    kept.blocks = state.standing;
    kept.damage = state.damage;
    kept.joints = state.joints;
    splitWideBundles(kept.blocks, kept.damage.edit(), kept.joints);
    kept.rubble = Shared(rubbleOf(state.pieces, level));
    kept.ties = Shared(keptTiesOf(state.things.ties, state.standing, state.pieces));
    keepBuildings(state, kept);
    keepThings(state, kept);
    unlinkAlteredCopies(kept);
    // Before the first step, nothing is known to be at rest.
    if (state.frame > 0) {
        keepScenario(applied, state, kept);
        if (kept.challenge && kept.challenge->isSolvedBy(applied)) {
            keepGoalsOfSolution(state, level.buildings, *kept.challenge);
        }
        noteRun(state, kept);
    }
    return kept;
}

} // namespace corbel
