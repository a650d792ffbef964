#include "engine/simulation/things/ties.h"

#include "engine/simulation/gear/gear_forces.h"

namespace corbel {
namespace {

/// The piece whose motion a link's load follows from.
PieceId moverOf(const Rig::Tie& tie, const ThingStates& things) {
    const Anchor& second = things.anchors[tie.grips[1]];
    return second.isOnPiece() ? second.holder : things.anchors[tie.grips[0]].holder;
}

void disturbEnds(const Rig::Tie& tie, const Cause& cause, Demolition& demolition) {
    for (const std::uint32_t grip : tie.grips) {
        if (const Anchor& anchor = demolition.state().things.anchors[grip]; !anchor.isOnPiece()) {
            disturbAt(anchor, cause, demolition);
        }
    }
}

void snap(std::uint32_t index, double load, const Cause& cause, Demolition& demolition) {
    SimulationState& state = demolition.editState();
    const Rig::Tie& tie = state.things.rig->ties[index];
    const std::array anchors{state.things.anchors[tie.grips[0]], state.things.anchors[tie.grips[1]]};
    const Vec3 middle =
        (anchors[0].poseAmong(state.pieces).position + anchors[1].poseAmong(state.pieces).position) / 2.0;
    const Cause snapped{
        demolition.log({.type = EventType::Snapped, .at = middle, .cause = cause, .load = load, .thing = tie.link})};
    state.things.ties.edit(index) = {.isSnapped = true};
    disturbEnds(tie, snapped, demolition);
    for (const Anchor& anchor : anchors) {
        if (anchor.isOnPiece()) {
            demolition.wakeHeap(anchor.holder, snapped);
            Piece& piece = state.pieces.edit(anchor.holder);
            piece.cause = snapped.event;
            piece.stillFrames = 0;
            piece.pulls = {};
        }
    }
}

} // namespace

LiveLinks::LiveLinks(const SimulationState& state) {
    const ThingStates& things = state.things;
    for (std::uint32_t index = 0; index < things.ties.size(); ++index) {
        const Rig::Tie& tie = things.rig->ties[index];
        const Anchor& first = things.anchors[tie.grips[0]];
        const Anchor& second = things.anchors[tie.grips[1]];
        if (things.ties[index].isSnapped || first.isGone || second.isGone || first.holder == second.holder) {
            continue;
        }
        const auto endOf = [&](const Anchor& anchor) {
            return LinkConstraint::End{
                anchor.holder, anchor.at - (anchor.isOnPiece() ? state.pieces[anchor.holder].shape->centre : Vec3(0)),
                anchor.turn};
        };
        constraints.emplace_back(tie.constraint).ends = {endOf(first), endOf(second)};
        ties.push_back(index);
    }
}

void recordLinkLoads(const LiveLinks& links, std::span<const LinkLoad> loads, Demolition& demolition) {
    constexpr double tolerance = 0.1; // the share by which a pull may change before a building is solved again
    constexpr double lightest = 100;  // N
    SimulationState& state = demolition.editState();
    std::map<PieceId, std::vector<PointLoad>> pulls;
    for (const LinkLoad& load : loads) {
        const std::uint32_t index = links.ties[load.link];
        const Rig::Tie& tie = state.things.rig->ties[index];
        const Cause cause = demolition.causeOfMotion(moverOf(tie, state.things));
        if (load.hasSnapped) {
            snap(index, std::max(1.0, load.peak / tie.constraint.strength), cause, demolition);
            continue;
        }
        TieState& own = state.things.ties.edit(index);
        own.force = length(load.force);
        for (std::size_t end = 0; end < 2; ++end) {
            const Anchor& anchor = state.things.anchors[tie.grips[end]];
            const Quat toGrid = anchor.isOnPiece() ? conjugate(state.pieces[anchor.holder].pose.rotation) : noRotation;
            const double sign = end == 0 ? -1 : 1;
            own.loads[end] = {anchor.cell, anchor.at, toGrid * load.force * sign, toGrid * load.moment * sign};
            if (anchor.isOnPiece()) {
                pulls[anchor.holder].push_back(own.loads[end]);
            }
        }
        if (distance(load.force, own.noted) > std::max(lightest, tolerance * length(own.noted))) {
            own.noted = load.force;
            disturbEnds(tie, cause, demolition);
        }
    }
    for (auto& [piece, own] : pulls) {
        state.pieces.edit(piece).pulls = Shared(std::move(own));
    }
}

std::set<Cell, GridOrder> tiedCellsOf(const ThingStates& things) {
    std::set<Cell, GridOrder> tied;
    for (const Rig::Tie& tie : things.rig->ties) {
        for (const std::uint32_t grip : tie.grips) {
            if (things.anchors[grip].holder == standingBlocksId) {
                tied.insert(things.anchors[grip].cell);
            }
        }
    }
    return tied;
}

void snapLooseEnds(Demolition& demolition) {
    const ThingStates& things = demolition.state().things;
    for (std::uint32_t index = 0; index < things.ties.size(); ++index) {
        for (const std::uint32_t grip : things.rig->ties[index].grips) {
            if (things.anchors[grip].isGone && !things.ties[index].isSnapped) {
                snap(index, 0, things.anchors[grip].cause, demolition);
            }
        }
    }
}

} // namespace corbel
