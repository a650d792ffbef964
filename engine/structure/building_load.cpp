#include "engine/structure/building_load.h"
#include "engine/structure/linear/linear_statics.h"

namespace corbel {
namespace {

/// Empty if `earlier` has none of its blocks.
std::vector<Twist> startFor(const JointGraph& graph, std::span<const std::shared_ptr<const BuildingLoad>> earlier) {
    std::vector<Twist> start;
    std::vector<std::uint8_t> isKnown(graph.blocks.size());
    for (const auto& building : earlier) {
        if (building->hasLoads()) {
            building->forEachShared(graph.blocks, [&](std::size_t index, std::size_t old) {
                start.resize(graph.blocks.size());
                start[index] = building->solution().equilibrium.displacements[old];
                isKnown[index] = 1;
            });
        }
    }
    // A new block starts out rigidly fixed to a neighbour.
    for (const Joint& joint : graph.joints) {
        if (joint.b != Joint::ground && isKnown[joint.a] != isKnown[joint.b]) {
            const auto [from, to] = isKnown[joint.a] != 0 ? std::pair(joint.a, joint.b) : std::pair(joint.b, joint.a);
            start[to] = movementAt(graph.centres[to] - graph.centres[from], start[from]);
            isKnown[to] = 1;
        }
    }
    return start;
}

Equilibrium fastEquilibrium(const JointGraph& graph, std::vector<Twist> start, const Progress* progress) {
    // After an edit of a large building, someone is waiting. A fiftieth of the limit does not show in the overlay.
    constexpr std::size_t fewBlocks = 2000;
    const Accuracy accuracy{.ofLimits = start.empty() || graph.blocks.size() <= fewBlocks ? 0 : 0.02};
    Equilibrium equilibrium{std::move(start)};
    for (Work work = solveLinearStatics(graph, accuracy, equilibrium); work.advance();) {
        throwIfCancelled(progress);
    }
    return equilibrium;
}

BuildingLoad::Solution solutionOf(const JointGraph& graph, LoadSolver solver, std::vector<Twist> start,
                                  const Progress* progress) {
    BuildingLoad::Solution solution{solver == LoadSolver::Fast ? fastEquilibrium(graph, std::move(start), progress)
                                                               : solveEquilibrium(graph, std::move(start), progress)};
    if (!solution.equilibrium.converged) {
        return {};
    }
    solution.loads.resize(graph.blocks.size());
    const std::vector<Load> loads = jointLoads(graph, solution.equilibrium.displacements);
    for (std::uint32_t index = 0; index < loads.size(); ++index) {
        const Joint& joint = graph.joints[index];
        const Load& load = loads[index];
        for (const std::uint32_t block : {joint.a, joint.otherBlock()}) {
            solution.loads[block] = load.value > solution.loads[block].value ? load : solution.loads[block];
        }
        const auto loaded = [&] {
            return BuildingLoad::LoadedJoint{load, graph.centreOf(joint), joint.a, joint.otherBlock(), index};
        };
        if (load.value > solution.worst.load.value) {
            solution.worst = loaded();
        }
        if (load.value > 1) {
            solution.overloaded.push_back(loaded());
        }
    }
    std::ranges::stable_sort(solution.overloaded, std::greater(), [](const auto& joint) { return joint.load.value; });
    return solution;
}

} // namespace

BuildingLoad::BuildingLoad(const JointGraph& graph, LoadSolver solver,
                           std::span<const std::shared_ptr<const BuildingLoad>> earlier, Solutions* known,
                           const Progress* progress)
    : blocks_(graph.blocks) {
    if (graph.isGrounded()) {
        std::vector<Twist> start = startFor(graph, earlier);
        std::weak_ptr<const Solution> unshared;
        std::weak_ptr<const Solution>& shared = known != nullptr && start.empty() ? (*known)[graph.digest()] : unshared;
        solution_ = shared.lock();
        shared = solution_ =
            solution_ ? solution_ : std::make_shared<Solution>(solutionOf(graph, solver, std::move(start), progress));
    }
}

std::optional<std::size_t> BuildingLoad::indexOf(const Cell& cell) const {
    const auto found = std::ranges::lower_bound(blocks_, cell, GridOrder(), &Block::cell);
    return found != blocks_.end() && found->cell == cell ? std::optional(found - blocks_.begin()) : std::nullopt;
}

} // namespace corbel
