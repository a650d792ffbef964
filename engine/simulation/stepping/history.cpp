#include "engine/simulation/stepping/history.h"

#include <set>

namespace corbel {
namespace {

constexpr int maxRecentFrames = 16;

constexpr std::size_t mapNode = 64;

/// What a piece does not share with itself as it was `before`, which is null if it is new.
std::size_t bytesBeyond(const Piece& piece, const Piece* before) {
    constexpr std::size_t bytesOfAPart = 3 * sizeof(CompoundShape::Part); // with its nodes in the tree
    const Piece none;
    const Piece& earlier = before != nullptr ? *before : none;
    std::size_t bytes = sizeof(Piece);
    if (piece.shape && earlier.shape != piece.shape) {
        bytes += piece.shape->blocks.capacity() * sizeof(Block) + piece.shape->collider.parts.size() * bytesOfAPart;
    }
    bytes += earlier.joints.sameAs(piece.joints) ? 0 : piece.joints.all().size() * mapNode;
    bytes += earlier.damage.sameAs(piece.damage) ? 0 : piece.damage->size() * mapNode;
    bytes += earlier.contacts.sameAs(piece.contacts) ? 0 : mapNode + piece.contacts->capacity() * sizeof(Contact);
    return bytes;
}

std::size_t bytesBeyond(const Sway& sway, const std::optional<Sway>& earlier) {
    std::set<const void*> known;
    const auto ifNew = [&](const void* shared, std::size_t bytes) { return known.insert(shared).second ? bytes : 0; };
    const auto count = [&](const Swayer& swayer) {
        const std::size_t sections = swayer.model().graph().sections.size();
        return sizeof(Swayer) + ifNew(swayer.structure.get(), swayer.structure->blocks.size() * sizeof(Block)) +
               ifNew(&swayer.model(), swayer.model().bytes()) + ifNew(&*swayer.borne, sections * sizeof(float)) +
               (swayer.exposure
                    ? ifNew(swayer.exposure.get(), (2 * sections + swayer.exposure->loads.size()) * sizeof(BlockLoad))
                    : 0);
    };
    // The first models are the simulation's own, and thinning the keyframes out would not free them.
    std::ranges::for_each(earlier ? earlier->swayers() : sway.swayers(), count);
    std::size_t bytes = 0;
    std::ranges::for_each(sway.swayers(), [&](const Swayer& swayer) { bytes += count(swayer); });
    return bytes;
}

/// What a state does not share with `earlier`, the keyframe before it.
std::size_t bytesBeyond(const SimulationState& state, const SimulationState& earlier) {
    std::size_t bytes = sizeof(SimulationState) + mapNode + state.pieces.falling().size() * sizeof(PieceId);
    bytes += state.damage.sameAs(earlier.damage) ? 0 : state.damage->size() * mapNode;
    state.standing.chunks().forEachChange(earlier.standing.chunks(), [&](const auto&...) { bytes += 8192; });
    bytes += state.events.sameAs(earlier.events) ? 0 : state.events.lastPageSize() * sizeof(Event);
    // Once old events are freed, the later ones live on only in the keyframes.
    if (state.forgottenEvents > 0) {
        bytes +=
            (state.events.size() - std::max<std::size_t>(state.forgottenEvents, earlier.events.size())) * sizeof(Event);
    }
    bytes += state.things.gear.bodies.size() * sizeof(GameBody);
    bytes += state.joints.sameAs(earlier.joints) ? 0 : state.joints.all().size() * mapNode;
    const LoadState& loads = state.loads;
    bytes += loads.reactions.sameAs(earlier.loads.reactions)
                 ? 0
                 : loads.reactions->size() * (2 * mapNode + sizeof(SupportReaction));
    for (const auto queue : {&LoadState::awaitingLumps, &LoadState::awaitingSearch}) {
        bytes += (loads.*queue).sameAs(earlier.loads.*queue) ? 0 : (loads.*queue)->capacity() * sizeof(Disturbance);
    }
    bytes += (state.collapses.busy->size() + state.collapses.merged->size()) * mapNode;
    bytes += state.forcing.sway ? bytesBeyond(*state.forcing.sway, earlier.forcing.sway) : 0;
    bytes += state.things.anchors.bytesBeyond(earlier.things.anchors);
    state.things.links.forEachUnshared(earlier.things.links, [&](std::size_t) { bytes += sizeof(LinkState); });
    bytes +=
        state.things.ties.all.sameAs(earlier.things.ties.all) ? 0 : state.things.ties.all->capacity() * sizeof(Tie);
    bytes += state.pieces.rubbleIndex().bytesBeyond(earlier.pieces.rubbleIndex());
    if (state.observation && state.observation != earlier.observation) {
        bytes += state.observation->bytesBeyond(earlier.observation.get());
    }
    if (state.lastMoveFrame <= earlier.frame) {
        return bytes;
    }
    for (PieceId id = 0; id < state.pieces.nextId(); ++id) {
        const Piece& piece = state.pieces[id];
        const Piece* before = id < earlier.pieces.nextId() ? &earlier.pieces[id] : nullptr;
        bytes += before == &piece ? 0 : bytesBeyond(piece, before);
    }
    return bytes;
}

} // namespace

History::History(Level level, std::vector<Action> actions, std::size_t budgetBytes, Progress* progress)
    : simulation_(std::move(level), std::move(actions), progress), budget_(budgetBytes) {
    keyframes_.emplace(0, Keyframe{state(), 0});
}

void History::thinOut() {
    spacing_ *= 2;
    const int first = firstFrame();
    std::erase_if(keyframes_, [&](const auto& entry) { return entry.first != first && entry.first % spacing_ != 0; });
    recount();
}

/// What a keyframe shared with one that is gone, it now holds alone.
void History::recount() {
    bytes_ = 0;
    for (auto earlier = keyframes_.begin(), later = std::next(earlier); later != keyframes_.end(); earlier = later++) {
        later->second.bytes = bytesBeyond(later->second.state, earlier->second.state);
        bytes_ += later->second.bytes;
    }
}

void History::keepKeyframe() {
    if (budget_ == 0 || state().frame % spacing_ != 0 || state().frame <= keyframes_.rbegin()->first) {
        return;
    }
    const std::size_t bytes = bytesBeyond(state(), keyframes_.rbegin()->second.state);
    keyframes_.emplace(state().frame, Keyframe{state(), bytes});
    bytes_ += bytes;
    while (bytes_ > budget_ - actionBytes_) {
        thinOut();
    }
}

void History::keepToBudget() {
    const int frame = state().frame;
    if (frame % framesPerSecond == 0) {
        simulation_.forgetOldEvents();
    }
    const std::vector<Action>& actions = simulation_.actions();
    const std::size_t past = std::ranges::lower_bound(actions, frame, {}, &Action::frame) - actions.begin();
    // The list may take twice what it holds, so this is up to half of the budget.
    const std::size_t most = budget_ / 4 / sizeof(Action);
    actionBytes_ = 2 * std::min(past, most) * sizeof(Action);
    if (past <= most || frame < furthest_.frame) {
        return;
    }
    const auto first = keyframes_.upper_bound(actions[past / 4].frame);
    if (first == keyframes_.end()) {
        startHere();
    } else {
        keyframes_.erase(keyframes_.begin(), first);
        recent_.clear();
        recount();
    }
    simulation_.forgetActionsBefore(std::min(firstFrame(), frame - 1));
}

bool History::step(const StageWatch& watch) {
    const std::optional before = observer_ ? std::optional(state()) : std::nullopt;
    const bool moved = simulation_.step(watch);
    if (before) {
        simulation_.setObservation(observer_(*before, simulation_));
    }
    keepKeyframe();
    return moved;
}

void History::seek(int frame) {
    furthest_ = furthest();
    const auto keyframe = std::prev(keyframes_.upper_bound(frame));
    const SimulationState* from = &keyframe->second.state;
    const auto consider = [&](const SimulationState& known) {
        from = known.frame <= frame && known.frame >= from->frame ? &known : from;
    };
    for (const auto& [number, known] : recent_) {
        consider(known);
    }
    consider(furthest_);
    consider(state());
    simulation_.restore(*from);

    std::erase_if(recent_, [&](const auto& entry) { return std::abs(entry.first - frame) > maxRecentFrames; });
    while (state().frame < frame) {
        if (frame - state().frame <= maxRecentFrames) {
            recent_.try_emplace(state().frame, state());
        }
        step();
    }
}

void History::resume(SimulationState known) {
    furthest_ = furthest();
    simulation_.restore(std::move(known));
}

void History::act(Action::Operation operation) {
    simulation_.act(std::move(operation));
    forgetLaterFrames();
}

void History::insert(Action::Operation operation) {
    simulation_.insert(std::move(operation));
    forgetLaterFrames();
}

void History::replaceFuture(std::span<const Action> actions) {
    simulation_.replaceFuture(actions);
    forgetLaterFrames();
}

void History::forgetPast() {
    simulation_.forgetPast();
    startHere();
}

void History::transplant(SimulationState state, std::uint32_t pastActions, std::span<const Action> future) {
    simulation_.transplant(std::move(state), pastActions, future);
    startHere();
}

void History::startHere() {
    keyframes_ = {{state().frame, {state(), 0}}};
    bytes_ = 0;
    forgetLaterFrames();
    recent_.clear();
}

void History::forgetLaterFrames() {
    while (keyframes_.rbegin()->first > state().frame) {
        bytes_ -= keyframes_.rbegin()->second.bytes;
        keyframes_.erase(std::prev(keyframes_.end()));
    }
    recent_.erase(recent_.upper_bound(state().frame), recent_.end());
    if (furthest_.frame > 0) {
        furthest_ = {};
    }
}

} // namespace corbel
