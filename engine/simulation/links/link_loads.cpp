#include "engine/simulation/links/link_loads.h"
#include "engine/simulation/links/tie_loads.h"

namespace corbel {
namespace {

/// The piece whose motion a link's load follows from.
PieceId moverOf(const Rig::Link& rigged, const ThingStates& things) {
    const Anchor& second = things.anchors[rigged.grips[1]];
    return second.isOnPiece() ? second.holder : things.anchors[rigged.grips[0]].holder;
}

void disturbEnds(const Rig::Link& rigged, const Cause& cause, Demolition& demolition) {
    for (const std::uint32_t grip : rigged.grips) {
        if (const Anchor& anchor = demolition.state().things.anchors[grip]; !anchor.isOnPiece()) {
            demolition.disturb(anchor, cause);
        }
    }
}

void snap(std::uint32_t index, double load, const Cause& cause, Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const Rig::Link& rigged = state.things.rig->links[index];
    const std::array anchors{state.things.anchors[rigged.grips[0]], state.things.anchors[rigged.grips[1]]};
    const Vec3 middle =
        (anchors[0].poseAmong(state.pieces).position + anchors[1].poseAmong(state.pieces).position) / 2.0;
    const Cause snapped{
        demolition.log({.type = EventType::Snapped, .at = middle, .cause = cause, .load = load, .thing = rigged.link})};
    demolition.things().links.edit(index) = {.isSnapped = true};
    disturbEnds(rigged, snapped, demolition);
    for (const Anchor& anchor : anchors) {
        if (anchor.isOnPiece()) {
            demolition.wakeHeap(anchor.holder, snapped);
            Piece& piece = demolition.editPiece(anchor.holder);
            piece.cause = snapped.event;
            piece.stillFrames = 0;
            piece.pulls = {};
        }
    }
}

} // namespace

LiveLinks::LiveLinks(const SimulationState& state, const MaterialTable& materials) {
    const ThingStates& things = state.things;
    for (std::uint32_t index = 0; index < things.links.size(); ++index) {
        const Rig::Link& rigged = things.rig->links[index];
        const Anchor& first = things.anchors[rigged.grips[0]];
        const Anchor& second = things.anchors[rigged.grips[1]];
        if (things.links[index].isSnapped || first.isGone || second.isGone || first.holder == second.holder) {
            continue;
        }
        const auto endOf = [&](const Anchor& anchor) {
            return LinkConstraint::End{
                anchor.holder, anchor.at - (anchor.isOnPiece() ? state.pieces[anchor.holder].shape->centre : Vec3(0)),
                anchor.turn};
        };
        constraints.emplace_back(rigged.constraint).ends = {endOf(first), endOf(second)};
        indices.push_back(index);
    }
    addTieConstraints(state, materials, constraints);
}

void recordLinkLoads(const LiveLinks& links, std::span<const LinkLoad> loads, Demolition& demolition) {
    const Settings& settings = demolition.settings();
    const SimulationState& state = demolition.state();
    std::map<PieceId, std::vector<PointLoad>> pulls;
    const auto ofTies = std::ranges::lower_bound(loads, links.indices.size(), {}, &LinkLoad::link);
    for (const LinkLoad& load : std::span(loads.begin(), ofTies)) {
        const std::uint32_t index = links.indices[load.link];
        const Rig::Link& rigged = state.things.rig->links[index];
        const Cause cause = demolition.causeOfMotion(moverOf(rigged, state.things));
        if (load.hasSnapped) {
            snap(index, std::max(1.0, load.peak / rigged.constraint.strength), cause, demolition);
            continue;
        }
        LinkState& own = demolition.things().links.edit(index);
        own.force = length(load.force);
        for (std::size_t end = 0; end < 2; ++end) {
            const Anchor& anchor = state.things.anchors[rigged.grips[end]];
            const Quat toGrid = anchor.isOnPiece() ? conjugate(state.pieces[anchor.holder].pose.rotation) : noRotation;
            const double sign = end == 0 ? -1 : 1;
            own.loads[end] = {anchor.cell, anchor.at, toGrid * load.force * sign, toGrid * load.moment * sign};
            if (anchor.isOnPiece()) {
                pulls[anchor.holder].push_back(own.loads[end]);
            }
        }
        if (distance(load.force, own.noted) >
            std::max(settings.lightestLoad, settings.loadTolerance * length(own.noted))) {
            own.noted = load.force;
            disturbEnds(rigged, cause, demolition);
        }
    }
    recordTieLoads(links.constraints, {ofTies, loads.end()}, pulls, demolition);
    for (auto& [piece, own] : pulls) {
        demolition.editPiece(piece).pulls = Shared(std::move(own));
    }
}

std::set<Cell, GridOrder> linkedCellsOf(const ThingStates& things) {
    std::set<Cell, GridOrder> tied;
    for (const Rig::Link& rigged : things.rig->links) {
        for (const std::uint32_t grip : rigged.grips) {
            if (things.anchors[grip].holder == standingBlocksId) {
                tied.insert(things.anchors[grip].cell);
            }
        }
    }
    return tied;
}

void snapLooseEnds(Demolition& demolition) {
    const ThingStates& things = demolition.state().things;
    for (std::uint32_t index = 0; index < things.links.size(); ++index) {
        for (const std::uint32_t grip : things.rig->links[index].grips) {
            if (things.anchors[grip].isGone && !things.links[index].isSnapped) {
                snap(index, 0, things.anchors[grip].cause, demolition);
            }
        }
    }
}

} // namespace corbel
