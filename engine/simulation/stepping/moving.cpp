#include "engine/simulation/stepping/moving.h"

#include "engine/core/parallel.h"
#include "engine/simulation/charges/fuses.h"
#include "engine/simulation/failure/fracture.h"
#include "engine/simulation/failure/impacts.h"
#include "engine/simulation/failure/piece_failure.h"
#include "engine/simulation/links/link_loads.h"
#include "engine/simulation/loads/reactions.h"

namespace corbel {
namespace {

/// One step of the rigid bodies, taken on a copy of the pieces.
struct Trial {
    LiveLinks links;
    StepOutcome outcome;
    StepContacts contacts;
};

Trial tryStep(Demolition& demolition) {
    demolition.restartSleepTimers();
    const PieceSet& pieces = demolition.state().pieces;
    PieceSet after = pieces;
    LiveLinks links(demolition.state());
    StepOutcome outcome = stepPieces(after, demolition.staticWorld(), demolition.settings().physics, links.constraints);
    StepContacts contacts(pieces, std::move(after), outcome.rested);
    return {std::move(links), std::move(outcome), std::move(contacts)};
}

/// To the contact solver all things are unbreakable. If an impact breaks one, the step is taken again with its parts,
/// so a heavy thing goes on through, and shares its momentum with them.
Trial stepUntilNothingBreaks(Demolition& demolition, const StageWatch& watch) {
    const Settings& settings = demolition.settings();
    std::set<CollapseId> retried;
    for (int attempt = 1;; ++attempt) {
        Trial trial = tryStep(demolition);
        watch.ended(StepStage::Motion);
        if (!settings.hasLoads || attempt == settings.maxStepsPerFrame) {
            return trial;
        }
        retried = applyImpacts(trial.outcome, trial.contacts, attempt > 1 ? &retried : nullptr, demolition);
        demolition.dropFloating();
        watch.ended(StepStage::Impacts);
        if (retried.empty()) {
            return trial;
        }
    }
}

/// Logs what woke and rested, loads the links, and damages the standing blocks that were hit.
void recordMotion(const Trial& trial, Demolition& demolition) {
    const PieceSet& pieces = demolition.state().pieces;
    for (const auto& [rubble, by] : trial.outcome.woken) {
        demolition.noteWoken(rubble, demolition.causeOfMotion(by));
    }
    for (const PieceId id : trial.outcome.rested) {
        demolition.log({EventType::Rested, pieces[id].pose.position, demolition.causeOfMotion(id), id});
    }
    recordLinkLoads(trial.links, trial.outcome.linkLoads, demolition);
    for (const BlockImpact& impact : trial.outcome.blockImpacts) {
        const double damage = demolition.settings().impactDamage(impact.speed, pieces[impact.piece].shape->mass);
        const EventIndex hit = demolition.log({EventType::Hit, impact.at, demolition.causeOfMotion(impact.piece),
                                               impact.piece, impact.speed, damage, impact.block.kind});
        demolition.damageStanding(impact.block, damage, {hit});
    }
}

void breakPieces(const Trial& trial, Demolition& demolition, const StageWatch& watch) {
    const SimulationState& state = demolition.state();
    // A piece that sleeps is not looked at again, so its last forces are noted now.
    noteReactions(trial.outcome.rested, demolition);
    demolition.collapses().noteCrowds(state.pieces, demolition.settings());
    const std::vector<PieceFailure> results =
        analysePieces(trial.contacts, state, demolition.materials(), demolition.settings());
    for (const PieceFailure& result : results) {
        if (result.effort > 0) {
            demolition.collapses().edit(state.pieces[result.id].collapse).pieceDebt += result.effort;
        }
    }
    watch.ended(StepStage::Pieces);

    fracture(trial.outcome.pieceImpacts, demolition);
    for (const PieceFailure& result : results) {
        // A hard hit may have shattered it meanwhile.
        if (state.pieces[result.id].shape) {
            applyFailure(result, demolition);
        }
    }
}

void moveAndBreak(Demolition& demolition, const StageWatch& watch) {
    const Trial trial = stepUntilNothingBreaks(demolition, watch);
    demolition.keepMotion(trial.contacts.after(), trial.contacts.moved());
    recordMotion(trial, demolition);
    watch.ended(StepStage::Motion);
    if (demolition.settings().hasLoads) {
        breakPieces(trial, demolition, watch);
    }
}

} // namespace

void movePieces(Demolition& demolition, const StageWatch& watch) {
    const SimulationState& state = demolition.state();
    const PieceSet before = state.things.rig->charges.empty() ? PieceSet() : state.pieces;
    if (state.pieces.falling().size() >= manyPieces) {
        withTeam([&] { moveAndBreak(demolition, watch); });
    } else {
        moveAndBreak(demolition, watch);
    }
    joltCharges(before, demolition);
    for (const PieceId id : std::vector(state.pieces.falling())) {
        if (!worldBounds.contains(state.pieces[id].pose.position)) {
            demolition.lose(id);
        }
    }
    demolition.dropFloating();
    snapLooseEnds(demolition);
    watch.ended(StepStage::Fracture);
}

} // namespace corbel
