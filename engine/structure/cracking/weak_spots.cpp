#include "engine/structure/cracking/weak_spots.h"

#include "engine/structure/linear/linear_statics.h"

namespace corbel {

Work findWeakSpots(Structure& graph, std::span<const BlockLoad> lasting, std::vector<Vec3>& spots) {
    constexpr std::size_t maxSpots = 48;
    constexpr double spacing = 3; // in blocks
    std::vector<Wrench> weights = graph.forces;
    graph.addForces(lasting);
    Equilibrium equilibrium;
    for (const Effort effort : solveLinearStatics(graph, {.ofAll = 1e-2}, equilibrium)) {
        co_yield effort;
    }
    graph.forces = std::move(weights);
    if (!equilibrium.converged) {
        co_return;
    }
    const std::vector<Utilisation> loads = utilisationsIn(graph, equilibrium.displacements);
    std::vector<std::pair<double, std::uint32_t>> overloaded;
    for (std::uint32_t joint = 0; joint < loads.size(); ++joint) {
        if (loads[joint].value > 1) {
            overloaded.emplace_back(-loads[joint].value, joint);
        }
    }
    std::ranges::sort(overloaded);
    for (std::size_t rank = 0; rank < overloaded.size() && spots.size() < maxSpots; ++rank) {
        const Joint& joint = graph.joints[overloaded[rank].second];
        const Vec3 at = graph.centreOf(joint) + graph.origin();
        const double apart = spacing * graph.sizeOf(joint.a);
        if (std::ranges::none_of(spots, [&](const Vec3& known) { return distance(known, at) < apart; })) {
            spots.push_back(at);
        }
    }
    co_yield 25 * graph.bulk();
}

} // namespace corbel
