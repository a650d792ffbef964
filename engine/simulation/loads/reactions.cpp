#include "engine/simulation/loads/reactions.h"

#include "engine/physics/constants.h"
#include "engine/simulation/loads/spreading.h"

namespace corbel {
namespace {

/// What last happened to each piece in these many frames. For one that is gone, that is what took a block from it.
std::map<PieceId, EventIndex> latestEvents(const SimulationState& state, int frames) {
    std::map<PieceId, EventIndex> latest;
    for (EventIndex end = state.events.size(); end > 0 && state.events[end - 1].frame >= state.frame - frames; --end) {
        if (const std::optional<PieceId>& piece = state.events[end - 1].piece;
            piece && state.loads.reactions->contains(*piece)) {
            latest.try_emplace(*piece, end - 1);
        }
    }
    return latest;
}

BoxTree treeOfFalling(const PieceSet& pieces) {
    std::vector<Box> bounds(pieces.falling().size());
    std::ranges::transform(pieces.falling(), bounds.begin(), [&](PieceId id) { return pieces[id].roughBounds(); });
    return BoxTree(bounds);
}

} // namespace

std::vector<BlockLoad> reactionOn(const Structure& graph, PieceId id, const Piece& piece) {
    return spreadOver(graph, loadsOnStanding(id, piece, piece.contactOrigin), &ContactLoad::Point::force);
}

ReactionFinder::ReactionFinder(const PieceSet& pieces, std::vector<PointLoad> pulls)
    : pieces_(pieces), falling_(treeOfFalling(pieces)), pulls_(std::move(pulls)) {}

std::vector<PieceId> ReactionFinder::fallingNear(const Box& box) const {
    std::vector<PieceId> near;
    falling_.forEachOverlap(box.grown(touchingGap),
                            [&](std::uint32_t index) { near.push_back(pieces_.falling()[index]); });
    return near;
}

std::vector<BlockLoad> ReactionFinder::on(const Structure& graph) const {
    std::vector<PieceId> near = fallingNear(graph.index.bounds());
    std::ranges::copy(pieces_.rubbleNear(graph.index.bounds().grown(touchingGap)), std::back_inserter(near));
    std::ranges::sort(near);
    std::vector<BlockLoad> loads;
    for (const BlockIndex::Extent& extent : graph.index.extents()) {
        addPulls(graph, pulls_.in(extent.cells), loads);
    }
    for (const PieceId id : near) {
        std::ranges::copy(reactionOn(graph, id, pieces_[id]), std::back_inserter(loads));
    }
    return loads;
}

SupportReaction reactionOf(PieceId id, const Piece& piece, const BlockGrid& standing) {
    SupportReaction reaction;
    for (const ContactLoad& contact : loadsOnStanding(id, piece, piece.contactOrigin)) {
        const ContactLoad::Point* hardest = &contact.points[0];
        for (const ContactLoad::Point& point : contact.points) {
            reaction.force += length(point.force);
            reaction.at += point.at * length(point.force);
            hardest = lengthSquared(point.force) > lengthSquared(hardest->force) ? &point : hardest;
        }
        std::optional<Block> bearer;
        standing.forEachNear(Box::around(hardest->at, Vec3(touchingGap)),
                             [&](const Block& block) { bearer = bearer.value_or(block); });
        if (bearer) {
            reaction.blocks.push_back(*bearer);
        }
    }
    reaction.at /= std::max(reaction.force, 1e-9);
    return reaction;
}

void noteReactions(std::span<const PieceId> pieces, Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const Settings& settings = demolition.settings();
    Shared<std::map<PieceId, SupportReaction>>& reactions = demolition.loads().reactions;
    const std::map<PieceId, EventIndex> latest = latestEvents(state, settings.periodInFrames());
    for (const PieceId id : pieces) {
        const Piece& piece = state.pieces[id];
        const SupportReaction before = reactions->contains(id) ? reactions->at(id) : SupportReaction();
        const SupportReaction now = piece.shape ? reactionOf(id, piece, state.standing) : SupportReaction();
        const double larger = std::max(now.force, before.force);
        if (larger > settings.lightestLoad && (std::abs(now.force - before.force) > settings.loadTolerance * larger ||
                                               distance(now.at, before.at) > cellSize / 2)) {
            const Cause cause{latest.contains(id) ? latest.at(id) : piece.cause};
            for (const Block& block : now.force > before.force ? now.blocks : before.blocks) {
                demolition.disturb({.block = block, .cause = cause, .piece = id});
            }
            reactions.edit()[id] = now;
        }
        if (now.force == 0 && reactions->contains(id)) {
            reactions.edit().erase(id);
        }
    }
}

} // namespace corbel
