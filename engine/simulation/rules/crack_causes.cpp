#include "engine/simulation/rules/crack_causes.h"

namespace corbel {
namespace {

/// The events of the pieces of `rubble` that came to rest in the last frame, the heaviest first.
std::vector<EventIndex> arrivalsAmong(const RubbleLoad& rubble, const SimulationState& state) {
    std::vector<EventIndex> arrivals;
    for (EventIndex end = state.events.size(); end > 0 && state.events[end - 1].frame >= state.frame - 1; --end) {
        const EventIndex index = end - 1;
        if (const Event& event = state.events[index];
            event.type == EventType::Rested && state.pieces[*event.piece].shape && rubble.includes(*event.piece)) {
            arrivals.push_back(index);
        }
    }
    std::ranges::stable_sort(arrivals, std::greater(),
                             [&](EventIndex index) { return state.pieces[*state.events[index].piece].shape->mass; });
    return arrivals;
}

} // namespace

CrackCauses::CrackCauses(const SimulationState& state, JointGraph graph, const RubbleLoad& rubble,
                         std::vector<Disturbance> disturbances, const Progress* progress)
    : graph_(std::move(graph)), changes_(std::move(disturbances)) {
    // Each costs a solve.
    constexpr std::size_t maxWeighed = 8;
    const std::vector<EventIndex> rested = arrivalsAmong(rubble, state);
    if (rested.empty()) {
        return;
    }
    std::erase_if(changes_, [&](const Disturbance& disturbance) {
        return disturbance.cause.event && state.events[*disturbance.cause.event].type == EventType::Rested;
    });
    if (rested.size() == 1 && changes_.empty()) {
        arrivals_.push_back({rested[0]});
        return;
    }
    for (const EventIndex event : rested) {
        std::ranges::fill(graph_.forces, SpatialVector());
        rubble.addTo(graph_, state.events[event].piece);
        const bool weighs =
            std::ranges::any_of(graph_.forces, [](const SpatialVector& force) { return force != SpatialVector(); });
        if (weighs && arrivals_.size() < maxWeighed) {
            arrivals_.push_back({event, solveEquilibrium(graph_, {}, progress).displacements});
        }
    }
    if (arrivals_.empty() && changes_.empty()) {
        arrivals_.push_back({rested[0]});
    }
}

Cause CrackCauses::of(const BuildingLoad::LoadedJoint& joint) const {
    const Arrival* heaviest = nullptr;
    double largestShare = -1;
    double allShares = 0;
    for (const Arrival& arrival : arrivals_) {
        const Joint& own = graph_.joints[joint.index];
        const double share = arrival.displacements.empty()
                                 ? 0
                                 : loadOf(graph_.kindOf(own), graph_.forceIn(own, arrival.displacements)).value;
        allShares += share;
        if (share > largestShare) {
            largestShare = share;
            heaviest = &arrival;
        }
    }
    if (changes_.empty() || joint.load.value - allShares <= 1) {
        return {heaviest->rested};
    }
    const Vec3 place = graph_.origin() + joint.at;
    return std::ranges::min(changes_, {},
                            [&](const Disturbance& change) { return distance(change.block.centre(), place); })
        .cause;
}

} // namespace corbel
