#include "engine/simulation/rules/physical/reviews.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/physics/constants.h"
#include "engine/simulation/rules/physical/contact_loads.h"
#include "engine/simulation/rules/physical/review.h"

namespace corbel {
namespace {

/// Starts a review of each building with a change in `queue`, unless one of this depth is under way there. It starts no
/// more than the effort of a frame can.
void startReviews(Shared<std::vector<Disturbance>>& queue, Review::Depth depth, Demolition& demolition,
                  const PhysicalSettings& settings) {
    constexpr std::size_t maxOpen = 16;
    SimulationState& state = demolition.editState();
    const auto mustWait = [&](const Disturbance& change) {
        return std::ranges::any_of(state.reviews, [&](const OpenReview& open) {
            const bool isThere = open.review->cells().contains(change.block.cell);
            const bool isAlike = open.review->depth() == depth;
            // A search takes much memory, so there is one at a time. No frame starts two looks at one building.
            return depth == Review::Depth::WeakSpots ? isAlike || (isThere && open.granted == 0) : isAlike && isThere;
        });
    };
    std::optional<BurdenFinder> burdens;
    for (Effort left = settings.forReviews; left > 0 && state.reviews.size() < maxOpen;) {
        const auto next = std::ranges::find_if_not(*queue, mustWait);
        if (next == queue->end()) {
            return;
        }
        const Disturbance first = *next;
        if (!state.standing.holds(first.block)) {
            std::erase_if(queue.edit(), [&](const Disturbance& change) { return !state.standing.holds(change.block); });
            continue;
        }
        const JoinedBlocks joined(state.standing, first.block);
        std::vector<Disturbance> own;
        std::erase_if(queue.edit(), [&](const Disturbance& change) {
            const bool isItsOwn = joined.contains(change.block.cell);
            if (isItsOwn) {
                own.push_back(change);
            }
            return isItsOwn;
        });
        if (joined.hasMoreThan(limits::solvedBlocks)) {
            demolition.log({EventType::Unsolved, first.block.centre(), first.cause});
            continue;
        }
        if (!burdens) {
            burdens.emplace(state.pieces, state.things);
        }
        state.reviews.push_back({std::make_shared<Review>(first.block, joined.blocks(), std::move(own), depth, *burdens,
                                                          demolition, settings)});
        left -= state.reviews.back().review->effortOfStarting();
    }
}

void conclude(const Review& review, Demolition& demolition) {
    // Enough to tell causes by. Handing on all would let the list grow for as long as the building creaks.
    constexpr std::size_t maxHandedOn = 256;
    const Failure& failure = review.failure();
    const std::vector<Disturbance>& changes = review.suspects().changes;
    carryOut(failure, review.suspects(), demolition);
    const auto handOn = [&](Shared<std::vector<Disturbance>>& queue) {
        const std::size_t stride = changes.size() / maxHandedOn + 1;
        for (std::size_t index = 0; index < changes.size(); index += stride) {
            queue.edit().push_back(changes[index]);
        }
    };
    const bool wasSearch = review.depth() == Review::Depth::WeakSpots;
    if (!failure.converged && failure.isSound()) {
        demolition.log({EventType::Unsolved, changes[0].block.centre(), changes[0].cause});
    } else if (wasSearch ? !failure.isSound() : failure.isCoarse && (failure.isFinished || failure.isSound())) {
        handOn(demolition.editState().unsearched);
    } else if (!failure.isFinished && !failure.isSound()) {
        handOn(demolition.editState().dirtyLoads);
    }
}

Burden burdenOf(PieceId id, const Piece& piece, const BlockGrid& standing) {
    Burden burden;
    for (const ContactLoad& contact : loadsOnStanding(id, piece, piece.contactOrigin)) {
        const ContactLoad::Point* hardest = &contact.points[0];
        for (const ContactLoad::Point& point : contact.points) {
            burden.force += length(point.force);
            burden.at += point.at * length(point.force);
            hardest = lengthSquared(point.force) > lengthSquared(hardest->force) ? &point : hardest;
        }
        if (const auto block = standing.firstIn(cellsReachedBy(Box::around(hardest->at, Vec3(touchingGap))))) {
            burden.blocks.push_back(*block);
        }
    }
    burden.at /= std::max(burden.force, 1e-9);
    return burden;
}

/// What last happened to each piece in these many frames. For one that is gone, that is what took a block from it.
std::map<PieceId, EventIndex> latestEvents(const SimulationState& state, int frames) {
    std::map<PieceId, EventIndex> latest;
    for (EventIndex end = state.events.size(); end > 0 && state.events[end - 1].frame >= state.frame - frames; --end) {
        if (const std::optional<PieceId>& piece = state.events[end - 1].piece;
            piece && state.burdens->contains(*piece)) {
            latest.try_emplace(*piece, end - 1);
        }
    }
    return latest;
}

} // namespace

bool advanceReviews(Demolition& demolition, const PhysicalSettings& settings) {
    SimulationState& state = demolition.editState();
    startReviews(state.dirtyLoads, Review::Depth::Lumps, demolition, settings);
    startReviews(state.unsearched, Review::Depth::WeakSpots, demolition, settings);
    // A change is more likely to bring a building down than a weak spot is, so it gets more of the frame's effort.
    const auto weightOf = [](const OpenReview& open) { return open.review->depth() == Review::Depth::Lumps ? 3 : 1; };
    int weights = 0;
    for (const OpenReview& open : state.reviews) {
        weights += weightOf(open);
    }
    Effort left = std::max(settings.leastForReviews,
                           settings.forReviews - settings.ofSteppingAPiece * std::ssize(state.pieces.falling()));
    bool gaveWay = false;
    for (OpenReview& open : std::exchange(state.reviews, {})) {
        const Effort share = left * weightOf(open) / weights;
        weights -= weightOf(open);
        open.granted += share;
        left -= share;
        if (const std::optional<Effort> taken = open.review->finishWithin(open.granted, demolition.progress())) {
            left += open.granted - *taken;
            conclude(*open.review, demolition);
            gaveWay = gaveWay || !open.review->failure().isSound();
        } else {
            state.reviews.push_back(std::move(open));
        }
    }
    return gaveWay;
}

void noteBurdens(Demolition& demolition, const PhysicalSettings& settings) {
    constexpr double noticeableShift = 0.25;
    SimulationState& state = demolition.editState();
    const std::map<PieceId, EventIndex> latest = latestEvents(state, settings.burdenPeriod);
    const auto compare = [&](PieceId id, const Burden& before) {
        const Piece& piece = state.pieces[id];
        const Burden now = piece.shape ? burdenOf(id, piece, state.standing) : Burden();
        const double larger = std::max(now.force, before.force);
        if (larger > settings.lightestBurden &&
            (std::abs(now.force - before.force) > settings.burdenTolerance * larger ||
             distance(now.at, before.at) > noticeableShift)) {
            const Cause cause{latest.contains(id) ? latest.at(id) : piece.cause};
            for (const Block& block : now.force > before.force ? now.blocks : before.blocks) {
                demolition.markLoadsDirty({.block = block, .cause = cause, .piece = id});
            }
            state.burdens.edit()[id] = now;
        }
        if (now.force == 0 && state.burdens->contains(id)) {
            state.burdens.edit().erase(id);
        }
    };
    const Shared<std::map<PieceId, Burden>> known = state.burdens;
    for (const auto& [id, before] : *known) {
        compare(id, before);
    }
    for (const PieceId id : state.pieces.falling()) {
        if (!known->contains(id)) {
            compare(id, {});
        }
    }
}

} // namespace corbel
