#include "engine/simulation/history.h"

namespace corbel {
namespace {

constexpr int mostRecentFrames = 16;

/// What a state does not share with `earlier`, the keyframe before it.
std::size_t bytesBeyond(const SimulationState& state, const SimulationState& earlier) {
    constexpr std::size_t mapNode = 64;
    std::size_t bytes = sizeof(SimulationState) + mapNode + state.pieces.falling().size() * sizeof(PieceId);
    bytes += state.damage.sameAs(earlier.damage) ? 0 : state.damage->size() * mapNode;
    bytes += (state.events.size() - earlier.events.size()) * sizeof(Event);
    state.standing.chunks().forEachChange(earlier.standing.chunks(), [&](const auto&...) { bytes += 8192; });
    bytes += state.cracks.sameAs(earlier.cracks) ? 0 : state.cracks.all().size() * mapNode;
    for (const auto& building : *state.lastSolved) {
        bytes += state.lastSolved.sameAs(earlier.lastSolved)
                     ? 0
                     : building->blocks().size() * (sizeof(Block) + sizeof(Screw) + sizeof(Load));
    }
    if (state.lastMoveFrame <= earlier.frame) {
        return bytes;
    }
    for (PieceId id = 0; id < state.pieces.nextId(); ++id) {
        const Piece& piece = state.pieces[id];
        const Piece* before = id < earlier.pieces.nextId() ? &earlier.pieces[id] : nullptr;
        bytes += before == &piece ? 0 : sizeof(Piece);
        bytes += before != nullptr && before->contacts.sameAs(piece.contacts)
                     ? 0
                     : mapNode + piece.contacts->size() * sizeof(Contact);
    }
    return bytes;
}

} // namespace

History::History(Level level, std::vector<Action> actions, std::size_t budgetBytes)
    : simulation_(std::move(level), std::move(actions)), budget_(budgetBytes) {
    keyframes_.emplace(0, Keyframe{state(), 0});
}

template <class Test>
void History::dropKeyframes(const Test& test) {
    std::erase_if(keyframes_, [&](const auto& entry) {
        const bool drop = test(entry.first);
        bytes_ -= drop ? entry.second.bytes : 0;
        return drop;
    });
}

void History::keepKeyframe() {
    if (state().frame % spacing_ != 0 || state().frame <= keyframes_.rbegin()->first) {
        return;
    }
    const std::size_t bytes = bytesBeyond(state(), keyframes_.rbegin()->second.state);
    keyframes_.emplace(state().frame, Keyframe{state(), bytes});
    bytes_ += bytes;
    while (bytes_ > budget_) {
        spacing_ *= 2;
        dropKeyframes([&](int frame) { return frame % spacing_ != 0; });
    }
}

bool History::step() {
    const bool moved = simulation_.step();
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

    std::erase_if(recent_, [&](const auto& entry) { return std::abs(entry.first - frame) > mostRecentFrames; });
    while (state().frame < frame) {
        if (frame - state().frame <= mostRecentFrames) {
            recent_.try_emplace(state().frame, state());
        }
        step();
    }
}

void History::resume(SimulationState known) {
    furthest_ = furthest();
    simulation_.restore(std::move(known));
}

void History::act(Action::Deed deed) {
    simulation_.act(std::move(deed));
    dropKeyframes([&](int frame) { return frame > state().frame; });
    recent_.erase(recent_.upper_bound(state().frame), recent_.end());
    furthest_ = {};
}

} // namespace corbel
