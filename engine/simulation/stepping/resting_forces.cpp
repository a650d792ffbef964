#include "engine/simulation/stepping/resting_forces.h"

#include "engine/simulation/links/link_loads.h"
#include "engine/simulation/loads/reactions.h"

namespace corbel {

namespace {

/// The same pieces, all awake and standing still.
PieceSet released(PieceSet pieces) {
    for (PieceId id = 0; id < pieces.nextId(); ++id) {
        pieces.wake(id);
        pieces.edit(id).velocity = Vec3(0);
        pieces.edit(id).spin = Vec3(0);
    }
    return pieces;
}

void copyForces(const PieceSet& from, PieceSet& to) {
    from.forEach([&](PieceId id, const Piece& probed) {
        Piece& piece = to.edit(id);
        piece.contacts = probed.contacts;
        piece.contactOrigin = probed.contactOrigin;
        piece.pulls = probed.pulls;
        piece.buoyancy = probed.buoyancy;
    });
}

} // namespace

void findRestingForces(SimulationState& start, StepContext& context) {
    // Each round starts from the forces of the last, with the pieces put back.
    constexpr int rounds = 8;
    SimulationState probe = start;
    Demolition demolition(probe, context);
    LiveLinks links(probe, context.level.materials);
    StepOutcome outcome;
    for (int round = 0; round < rounds; ++round) {
        probe.pieces = released(start.pieces);
        outcome = stepPieces(probe.pieces, demolition.staticWorld(), context.settings, links.constraints);
        copyForces(probe.pieces, start.pieces);
        for (LinkLoad& load : outcome.linkLoads) {
            if (std::optional<TieConstraint>& tie = links.constraints[load.link].tie) {
                tie->state = load.tie = {tie->state.slip, tie->state.bend, load.tie.force, load.tie.moment};
            }
        }
    }
    std::erase_if(outcome.linkLoads, [](const LinkLoad& load) { return load.hasSnapped; });
    recordLinkLoads(links, outcome.linkLoads, demolition);
    copyForces(probe.pieces, start.pieces);
    start.things.links = probe.things.links;
    start.things.ties = probe.things.ties;

    // The buildings under a moving piece may not have been solved for it yet, so only rubble is noted.
    std::vector<PieceId> rubble;
    start.pieces.forEach([&](PieceId id, const Piece& piece) {
        if (piece.isRubble) {
            rubble.push_back(id);
        }
    });
    noteReactions(rubble, demolition);
    start.loads.reactions = probe.loads.reactions;
}

LoadCase restingLoadsOf(Level level) {
    level.entities = {};
    SimulationState state = unhashedStart(level);
    const SimulationState authored = state;
    StepContext context(level);
    // What hangs on links alone becomes a piece.
    Demolition demolition(state, context);
    for (const Cell& cell : linkedCellsOf(state.things)) {
        if (const std::optional<Block> block = state.standing.at(cell)) {
            demolition.queueSupportCheck(*block, {});
        }
    }
    demolition.dropFloating();
    findRestingForces(state, context);
    return {level.materials, level.terrain, authored.standing,
            authored.joints, state.pieces,  state.things.pullsOnStanding(),
            level.buildings};
}

} // namespace corbel
