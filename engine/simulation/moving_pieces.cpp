#include "engine/simulation/rule_set.h"

#include "engine/simulation/demolition.h"
#include "engine/simulation/things/ties.h"

namespace corbel {

void RuleSet::movePieces(Demolition& demolition) const {
    const LiveLinks links(demolition.state());
    recordMotion(
        stepPieces(demolition.editState().pieces, demolition.staticWorld(), settings().physics, links.constraints),
        links, demolition);
}

void RuleSet::recordMotion(const StepOutcome& outcome, const LiveLinks& links, Demolition& demolition) const {
    const PieceSet& pieces = demolition.state().pieces;
    for (const auto& [rubble, by] : outcome.woken) {
        demolition.noteWoken(rubble, demolition.causeOfMotion(by));
    }
    for (const PieceId id : outcome.rested) {
        demolition.log({EventType::Rested, pieces[id].pose.position, demolition.causeOfMotion(id), id});
    }
    piecesRested(outcome.rested, demolition);
    recordLinkLoads(links, outcome.linkLoads, demolition);
    for (const BlockImpact& impact : outcome.blockImpacts) {
        const double damage = settings().impactDamage(impact.speed, pieces[impact.piece].shape->mass);
        const EventIndex hit = demolition.log({EventType::Hit, impact.at, demolition.causeOfMotion(impact.piece),
                                               impact.piece, impact.speed, damage, impact.block.kind});
        demolition.damageStanding(impact.block, damage, {hit});
    }
    piecesStruck(outcome.pieceImpacts, demolition);
}

} // namespace corbel
