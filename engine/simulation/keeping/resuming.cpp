#include "engine/simulation/keeping/resuming.h"

#include "engine/simulation/rules/physical/review.h"
#include "engine/simulation/things/ties.h"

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

void noteRun(const SimulationState& state, Level& kept) {
    std::set<Cell, GridOrder> unsolved;
    const auto add = [&](std::span<const Disturbance> changes) {
        for (const Disturbance& change : changes) {
            if (state.standing.holds(change.block)) {
                unsolved.insert(change.block.cell);
            }
        }
    };
    add(*state.dirtyLoads);
    add(*state.unsearched);
    for (const OpenReview& open : state.reviews) {
        add(open.review->suspects().changes);
    }
    const std::optional<KeptRun>& earlier = *kept.keptRun;
    kept.keptRun = Shared(std::optional(
        KeptRun{kept.staticsDigest(), {unsolved.begin(), unsolved.end()}, earlier ? earlier->unknownFields : ""}));
}

void findRestingForces(SimulationState& start, const Level& level, StaticWorld& staticWorld) {
    // Each round starts from the forces of the last, with the pieces put back.
    constexpr int rounds = 8;
    const RuleSet& rules = ruleSetOf(level.rules);
    SimulationState probe = start;
    Demolition demolition(probe, level, rules, staticWorld, nullptr);
    const LiveLinks links(probe);
    StepOutcome outcome;
    for (int round = 0; round < rounds; ++round) {
        probe.pieces = released(start.pieces);
        outcome = stepPieces(probe.pieces, demolition.staticWorld(), rules.settings().physics, links.constraints);
        copyForces(probe.pieces, start.pieces);
    }
    std::erase_if(outcome.linkLoads, [](const LinkLoad& load) { return load.hasSnapped; });
    recordLinkLoads(links, outcome.linkLoads, demolition);
    copyForces(probe.pieces, start.pieces);
    start.things.ties = probe.things.ties;
    rules.noteWeights(demolition);
    start.burdens = probe.burdens;
    // The buildings under a moving piece may not have been solved for it yet.
    std::erase_if(start.burdens.edit(), [&](const auto& burden) { return !start.pieces[burden.first].isRubble; });
}

} // namespace corbel
