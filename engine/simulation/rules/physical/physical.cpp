#include "engine/simulation/rules/physical/physical.h"

#include "engine/core/parallel.h"
#include "engine/simulation/load_survey.h"
#include "engine/simulation/rules/fracture.h"
#include "engine/simulation/rules/physical/blows.h"
#include "engine/simulation/rules/physical/piece_failure.h"
#include "engine/simulation/rules/physical/reviews.h"
#include "engine/simulation/things/ties.h"

namespace corbel {

std::vector<Block> PhysicalRules::overloadedAtStart(const SimulationState& state, const MaterialTable& materials,
                                                    StaticWorld& staticWorld, Progress* progress) const {
    // Rubble makes its own weight felt, once it has found its forces.
    std::vector<Block> suspect =
        overloadedBuildings({materials, state.terrain, state.standing}, LoadSolver::Fast, staticWorld, progress);
    // That solve knows no cracks.
    for (const auto& [cells, joint] : state.joints.all()) {
        if (const std::optional<Block> block = state.standing.at(cells.first);
            block && (suspect.empty() || suspect.back() != *block)) {
            suspect.push_back(*block);
        }
    }
    return suspect;
}

bool PhysicalRules::solveLoads(Demolition& demolition) const {
    SimulationState& state = demolition.editState();
    state.owedForBlows = std::max<Effort>(0, state.owedForBlows - settings_.forBlows.eachFrame);
    state.owedForPieces = std::max<Effort>(0, state.owedForPieces - settings_.forPieces.eachFrame);
    const double crowd = static_cast<double>(state.pieces.fallingBlocks()) / settings_.crowdOfBlocks +
                         static_cast<double>(state.pieces.falling().size()) / settings_.crowdOfPieces;
    state.crowding = std::max(crowd, state.crowding - settings_.crowdFading);
    // Kept rubble has no contact forces until it has moved, and may be out of balance.
    for (PieceId id = 0; state.frame == 0 && !demolition.resumesRun() && id < state.pieces.nextId(); ++id) {
        if (state.pieces[id].shape) {
            demolition.wakeHeap(id, {});
        }
    }
    // A building may need the rubble on it for its balance, so it waits until that has found its forces.
    if (state.frame < settings_.settlingFrames && !state.pieces.falling().empty()) {
        return false;
    }
    const bool hasChanged = state.events.size() > 0 && state.events[state.events.size() - 1].frame >= state.frame - 1;
    if (state.pieces.falling().empty() ? hasChanged : state.frame % settings_.burdenPeriod == 0) {
        noteWeights(demolition);
    }
    return advanceReviews(demolition, settings_);
}

void PhysicalRules::noteWeights(Demolition& demolition) const {
    noteBurdens(demolition, settings_);
}

void PhysicalRules::movePieces(Demolition& demolition) const {
    if (demolition.state().pieces.falling().size() >= manyPieces) {
        withTeam([&] { stepAndStrike(demolition); });
    } else {
        stepAndStrike(demolition);
    }
}

void PhysicalRules::stepAndStrike(Demolition& demolition) const {
    SimulationState& state = demolition.editState();
    // To the contact solver all things are unbreakable. If a blow breaks one, the step is taken again with its parts,
    // so a heavy thing goes on through, and shares its momentum with them.
    for (int attempt = 1;; ++attempt) {
        PieceSet after = state.pieces;
        const LiveLinks links(state);
        const StepOutcome outcome = stepPieces(after, demolition.staticWorld(), settings_.physics, links.constraints);
        const StepContacts step(state.pieces, std::move(after), outcome.rested);
        if (attempt == settings_.maxStepsPerFrame || !strike(outcome, step, demolition, settings_)) {
            keepStep(outcome, links, step, demolition);
            return;
        }
        state.owedForBlows += settings_.effortOf(step.moved().size(), step.contactCount());
        demolition.dropFloating();
    }
}

void PhysicalRules::keepStep(const StepOutcome& outcome, const LiveLinks& links, const StepContacts& step,
                             Demolition& demolition) const {
    SimulationState& state = demolition.editState();
    const std::vector<PieceFailure> results = loadPieces(step, state, demolition.materials(), settings_);
    state.pieces = step.after();
    recordMotion(outcome, links, demolition);
    for (const PieceFailure& result : results) {
        // A hard hit may have shattered it meanwhile.
        if (state.pieces[result.id].shape) {
            carryOut(result, result.cause, demolition);
        }
    }
}

void PhysicalRules::piecesStruck(const std::vector<PieceImpact>& impacts, Demolition& demolition) const {
    fracture(impacts, demolition, settings_);
}

} // namespace corbel
