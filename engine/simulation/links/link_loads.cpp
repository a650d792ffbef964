#include "engine/simulation/links/link_loads.h"
#include "engine/simulation/links/rope_bends.h"
#include "engine/simulation/links/tie_loads.h"

namespace corbel {
namespace {

void disturbStanding(std::span<const std::uint32_t> course, const Cause& cause, Demolition& demolition) {
    for (const std::uint32_t id : course) {
        if (const Anchor& anchor = demolition.state().things.anchors[id]; !anchor.isOnPiece()) {
            demolition.disturb(anchor, cause);
        }
    }
}

/// Lets all that a link held find out what holds it now.
void letGo(std::span<const std::uint32_t> course, const Cause& cause, Demolition& demolition) {
    disturbStanding(course, cause, demolition);
    for (const std::uint32_t id : course) {
        if (const Anchor anchor = demolition.state().things.anchors[id]; anchor.isOnPiece()) {
            demolition.wakeHeap(anchor.holder, cause);
            Piece& piece = demolition.editPiece(anchor.holder);
            piece.cause = cause.event;
            piece.stillFrames = 0;
            piece.pulls = {};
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
    const std::vector<std::uint32_t> course = state.things.courseOf(index);
    demolition.things().links.edit(index) = {.isSnapped = true};
    letGo(course, snapped, demolition);
}

/// Notes what a link does to the block at each of its ends and bends, and adds that to the pulls on pieces.
void spreadLoad(std::uint32_t index, const LinkLoad& load, std::map<PieceId, std::vector<PointLoad>>& pulls,
                Demolition& demolition) {
    const SimulationState& state = demolition.state();
    LinkState& own = demolition.things().links.edit(index);
    own.force = length(load.force);
    const std::vector<std::uint32_t> course = state.things.courseOf(index);
    const auto note = [&](std::size_t place, const Vec3& force, const Vec3& moment, PointLoad& noted) {
        const Anchor& anchor = state.things.anchors[course[place]];
        const Quat toGrid = anchor.isOnPiece() ? conjugate(state.pieces[anchor.holder].pose.rotation) : noRotation;
        noted = {anchor.cell, anchor.at, toGrid * force, toGrid * moment};
        if (anchor.isOnPiece()) {
            pulls[anchor.holder].push_back(noted);
        }
    };
    note(0, own.bends.empty() ? -load.force : pullAt(0, course, state) * own.force, -load.moment, own.loads[0]);
    note(course.size() - 1, load.force, load.moment, own.loads[1]);
    for (std::size_t bend = 0; bend < own.bends.size(); ++bend) {
        note(bend + 1, pullAt(bend + 1, course, state) * own.force, Vec3(0), own.bends[bend].load);
    }
}

} // namespace

LiveLinks::LiveLinks(const SimulationState& state, const MaterialTable& materials) {
    const ThingStates& things = state.things;
    for (std::uint32_t index = 0; index < things.links.size(); ++index) {
        const Rig::Link& rigged = things.rig->links[index];
        const Anchor& first = things.anchors[rigged.grips[0]];
        const Anchor& second = things.anchors[rigged.grips[1]];
        if (things.links[index].isSnapped || first.isGone || second.isGone ||
            (first.holder == second.holder && things.links[index].bends.empty())) {
            continue;
        }
        const auto endOf = [&](const Anchor& anchor) {
            return LinkConstraint::End{
                anchor.holder, anchor.at - (anchor.isOnPiece() ? state.pieces[anchor.holder].shape->centre : Vec3(0)),
                anchor.turn};
        };
        constraints.emplace_back(rigged.constraint).ends = {endOf(first), endOf(second)};
        for (const RopeBend& bend : things.links[index].bends) {
            constraints.back().bends.push_back(endOf(things.anchors[bend.anchor]));
        }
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
        const Cause cause = causeOfPull(index, demolition);
        if (load.hasSnapped) {
            snap(index, std::max(1.0, load.peak / rigged.constraint.strength), cause, demolition);
            continue;
        }
        spreadLoad(index, load, pulls, demolition);
        LinkState& own = demolition.things().links.edit(index);
        if (distance(load.force, own.noted) >
            std::max(settings.lightestLoad, settings.loadTolerance * length(own.noted))) {
            own.noted = load.force;
            disturbStanding(state.things.courseOf(index), cause, demolition);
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
        for (std::size_t bend = things.links[index].bends.size(); bend-- > 0;) {
            if (const Anchor anchor = things.anchors[things.links[index].bends[bend].anchor]; anchor.isGone) {
                leaveBend(index, bend, anchor.cause, demolition);
                letGo(things.courseOf(index), anchor.cause, demolition);
            }
        }
    }
}

} // namespace corbel
