#include "engine/simulation/links/tie_loads.h"

namespace corbel {
namespace {

void disturbTiedBlocks(const Tie& tie, const Cause& cause, Demolition& demolition) {
    for (std::size_t end = 0; end < 2; ++end) {
        if (tie.ends[end].holder == standingBlocksId) {
            demolition.disturb(Anchor{standingBlocksId, tie.strands->front().cells[end]}, cause);
        }
    }
}

} // namespace

void addTieConstraints(const SimulationState& state, const MaterialTable& materials,
                       std::vector<LinkConstraint>& constraints) {
    for (const Tie& tie : *state.things.ties.all) {
        LinkConstraint& constraint = constraints.emplace_back();
        const TieConstraint& own = constraint.tie.emplace(tie.constraintIn(materials));
        // The inside of a bend passes through itself.
        constraint.clearance = 2.5 * std::min(own.half.y, own.half.z) + touchingGap;
        std::ranges::transform(tie.ends, constraint.ends.begin(), [&](const Tie::End& end) {
            const bool isPiece = end.holder < standingBlocksId;
            return LinkConstraint::End{std::min(end.holder, standingBlocksId),
                                       end.pose.position - (isPiece ? state.pieces[end.holder].shape->centre : Vec3(0)),
                                       end.pose.rotation};
        });
    }
}

void recordTieLoads(std::span<const LinkConstraint> constraints, std::span<const LinkLoad> loads,
                    std::map<PieceId, std::vector<PointLoad>>& pulls, Demolition& demolition) {
    if (loads.empty()) {
        return;
    }
    const Settings& settings = demolition.settings();
    const PieceSet& pieces = demolition.state().pieces;
    std::vector<Tie>& ties = demolition.things().ties.all.edit();
    for (const LinkLoad& load : loads) {
        Tie& tie = ties[load.link + ties.size() - constraints.size()];
        tie.state = load.tie;
        const TieConstraint& own = *constraints[load.link].tie;
        const bool isCrushed = own.ductility.hasBars && -tie.state.slip.x > settings.failureStrain * cellSize;
        const bool isTorn = isCrushed || tie.isTorn(own);
        const PieceId mover = std::min(tie.ends[0].holder, tie.ends[1].holder);
        for (std::size_t index = 0; index < 2; ++index) {
            Tie::End& end = tie.ends[index];
            const Quat toGrid =
                end.holder < standingBlocksId ? conjugate(pieces[end.holder].pose.rotation) : noRotation;
            const double sign = index == 0 ? -1 : 1;
            end.load.force = toGrid * load.force * (isTorn ? 0 : sign);
            end.load.moment = toGrid * load.moment * (isTorn ? 0 : sign);
            if (end.holder < standingBlocksId) {
                tie.addLoadsOn(index, pulls[end.holder]);
            }
        }
        if (isTorn) {
            const Cause torn{demolition.log({.type = EventType::Torn,
                                             .at = tie.poseOf(0, pieces).position,
                                             .cause = demolition.causeOfMotion(mover),
                                             .piece = mover,
                                             .block = {.material = tie.section.material,
                                                       .side = 1,
                                                       .building = pieces[mover].shape->typicalKind().building}})};
            disturbTiedBlocks(tie, torn, demolition);
            tie.strands = {};
        } else if (distance(load.force, tie.noted) >
                       std::max(settings.lightestLoad, settings.loadTolerance * length(tie.noted)) &&
                   demolition.state().frame % settings.periodInFrames() == 0) {
            tie.noted = load.force;
            disturbTiedBlocks(tie, demolition.causeOfMotion(mover), demolition);
        }
    }
    std::erase_if(ties, [](const Tie& tie) { return tie.strands->empty(); });
}

} // namespace corbel
