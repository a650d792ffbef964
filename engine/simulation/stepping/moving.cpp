#include "engine/simulation/stepping/moving.h"

#include "engine/core/parallel.h"
#include "engine/simulation/charges/fuses.h"
#include "engine/simulation/failure/drift.h"
#include "engine/simulation/failure/piece_failure.h"
#include "engine/simulation/hits/crush_up.h"
#include "engine/simulation/hits/fracture.h"
#include "engine/simulation/hits/impacts.h"
#include "engine/simulation/links/link_loads.h"
#include "engine/simulation/links/rope_bends.h"
#include "engine/simulation/loads/reactions.h"

namespace corbel {
namespace {

/// Logs what woke and rested.
void recordSleep(const StepOutcome& outcome, Demolition& demolition) {
    const PieceSet& pieces = demolition.state().pieces;
    for (const auto& [rubble, by] : outcome.woken) {
        demolition.noteWoken(rubble, demolition.causeOfMotion(by));
    }
    for (const PieceId id : outcome.rested) {
        demolition.log({EventType::Rested, pieces[id].pose.position, demolition.causeOfMotion(id), id});
    }
}

/// The pieces that are `through` have not been stopped yet, and will hit again.
void damageStanding(std::span<const BlockImpact> impacts, const std::set<PieceId>& through, Demolition& demolition) {
    for (const BlockImpact& impact : impacts) {
        if (through.contains(impact.piece)) {
            continue;
        }
        const double mass = demolition.state().pieces[impact.piece].shape->mass;
        const double damage = demolition.settings().impactDamage(impact.speed, mass, impact.block.kind);
        const EventIndex hit = demolition.log({EventType::Hit, impact.at, demolition.causeOfMotion(impact.piece),
                                               impact.piece, impact.speed, damage, impact.block.kind});
        demolition.damageStanding(impact.block, damage, {hit});
    }
}

void breakThings(const StepOutcome& outcome, const StepContacts& step, Demolition& demolition,
                 const StageWatch& watch) {
    const SimulationState& state = demolition.state();
    Breakage breakage(outcome.blows, step.before(), demolition);
    crushUp(step, breakage, demolition);
    damageStanding(outcome.blockImpacts, applyImpacts(outcome, step, breakage, demolition), demolition);
    crushSqueezed(step, breakage, demolition);
    watch.ended(StepStage::Impacts);

    // A piece that sleeps is not looked at again, so its last forces are noted now.
    noteReactions(outcome.rested, demolition);
    demolition.collapses().noteCrowds(state.pieces, demolition.settings());
    std::vector<PieceFailure> results = analysePieces(step, demolition);
    for (const PieceFailure& result : results) {
        demolition.collapses().edit(state.pieces[result.id].collapse).pieceDebt += result.effort;
    }
    // The forces of a stop that was taken back never came.
    std::erase_if(results, [&](const PieceFailure& result) { return breakage.shareOf(result.id) < 1; });
    watch.ended(StepStage::Pieces);

    fracture(outcome.pieceImpacts, breakage, demolition);
    breakage.finish();
    for (const PieceFailure& result : results) {
        if (state.pieces[result.id].shape) {
            applyFailure(result, demolition);
        }
    }
}

/// The solver keeps a contact's levers as they were at the start of the frame, which in a fast hit makes a false
/// torque. Its floats lose some momentum too.
void keepMomentumInMidAir(const StepOutcome& outcome, const PieceSet& before, PieceSet& after) {
    for (const std::vector<PieceId>& island : outcome.hitInMidAir) {
        double mass = 0;
        Vec3 lost(0);
        for (const PieceId id : island) {
            mass += after[id].shape->mass;
            lost += (before[id].velocity + before[id].freeGain() - after[id].velocity) * after[id].shape->mass;
        }
        for (const auto& [id, change] : kicksToKeepSpin(island, before, after)) {
            after.edit(id).velocity += change.along + lost / mass;
            after.edit(id).spin += change.about;
        }
    }
}

/// The solver lets a heavy, fast piece press a light one into the ground, which must not swallow it.
void liftOutOfGround(const PieceSet& before, PieceSet& after, GroundField& ground) {
    constexpr double leastDrive = cellSize / 2;
    for (const PieceId id : std::vector(after.falling())) {
        const Piece& was = before[id];
        const Piece& now = after[id];
        const double swing = 2 * length(now.pose.rotation - was.pose.rotation) * was.shape->radius;
        if (distance(now.pose.position, was.pose.position) + swing < was.topSpeed() * frameTime + leastDrive) {
            continue;
        }
        Vec3 lift(0);
        for (const Block& block : was.shape->blocks) {
            const auto sample = ground.distanceAt(now.gridPose().toWorld(block.centre()));
            // What was built into the ground stays as deep as it was.
            const double wanted = std::min(0.0, ground.distanceAt(was.gridPose().toWorld(block.centre())).distance);
            lift = wanted - sample.distance > length(lift) ? sample.normal * (wanted - sample.distance) : lift;
        }
        after.edit(id).pose.position += lift;
    }
}

void moveAndBreak(Demolition& demolition, const StageWatch& watch) {
    demolition.restartSleepTimers();
    PieceSet after = demolition.state().pieces;
    const LiveLinks links(demolition.state(), demolition.materials());
    const StepOutcome outcome = stepPieces(after, demolition.staticWorld(), demolition.settings(), links.constraints);
    keepMomentumInMidAir(outcome, demolition.state().pieces, after);
    if (demolition.settings().hasLoads) {
        liftOutOfGround(demolition.state().pieces, after, demolition.staticWorld().ground());
    }
    StepContacts step(demolition.state().pieces, std::move(after), outcome.rested);
    demolition.keepMotion(step.after(), step.moved(), outcome.meetings);
    recordSleep(outcome, demolition);
    recordLinkLoads(links, outcome.linkLoads, demolition);
    bendRopes(step.before(), step.moved(), demolition);
    if (!demolition.settings().hasLoads) {
        damageStanding(outcome.blockImpacts, {}, demolition);
    }
    watch.ended(StepStage::Motion);
    if (demolition.settings().hasLoads) {
        breakThings(outcome, step, demolition, watch);
    }
    step.release();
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
