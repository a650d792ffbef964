#include "engine/structure/structure_load.h"
#include "engine/structure/cracking/buckling.h"
#include "engine/structure/cracking/failure.h"

namespace corbel {
namespace {

/// Empty if `earlier` has none of its blocks.
std::vector<Twist> startFor(const Structure& graph, std::span<const std::shared_ptr<const StructureLoad>> earlier) {
    std::vector<Twist> start;
    std::vector<std::uint8_t> isKnown(graph.blocks.size());
    for (const auto& building : earlier) {
        if (building->hasLoads()) {
            building->forEachShared(graph.blocks, [&](std::size_t index, std::size_t old) {
                start.resize(graph.blocks.size());
                // It may have become part of a wide bundle, or come out of one.
                start[index] = movementAt(graph.blocks[index].centre() - building->blocks()[old].centre(),
                                          building->solution().equilibrium.displacements[old]);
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

/// Adds the forces that would hold the joints open by so much, if they were bonded.
void dislocate(Structure& graph, std::span<const CrackOpening> openings) {
    for (const CrackOpening& opening : openings) {
        const Joint& joint = graph.joints[opening.joint];
        const Springs& springs = graph.kindOf(joint).springs;
        const Wrench force = springs.forceFor(opening.motion);
        graph.forces[joint.a] -= actingFrom(springs.armA, force);
        if (joint.b != Joint::ground) {
            graph.forces[joint.b] += actingFrom(springs.armB, force);
        }
    }
}

Accuracy accuracyFor(const Structure& graph, bool isWarm, bool isDislocated) {
    // The forces of a dislocation are far larger than the loads, which must not drown in its error.
    if (isDislocated) {
        return {.ofAll = 1e-7};
    }
    // After an edit of a large building, someone is waiting. A fiftieth of the limit does not show in the overlay.
    constexpr std::size_t fewBlocks = 2000;
    return {.ofLimits = isWarm && graph.blocks.size() > fewBlocks ? 0.02 : 0};
}

bool isFarFromBuckling(const Structure& graph, std::span<const Twist> displacements) {
    constexpr double negligible = 0.05;
    double worst = 0;
    for (const Joint& joint : graph.joints) {
        const JointKind& kind = graph.kindOf(joint);
        const Twist b = joint.b == Joint::ground ? Twist() : movementAt(kind.springs.armB, displacements[joint.b]);
        const double stretch =
            kind.axes.toOwn(b.along - movementAt(kind.springs.armA, displacements[joint.a]).along)[kind.axis];
        const double moment =
            std::min(kind.secondMoments[(kind.axis + 1) % 3], kind.secondMoments[(kind.axis + 2) % 3]);
        worst = std::max(worst, -stretch * kind.area / (kind.length * moment));
    }
    return bucklingBoundOf(graph, worst) < negligible;
}

StructureLoad::Solution solutionOf(Structure& graph, std::vector<Twist> start, const Progress* progress) {
    const std::vector<CrackOpening> openings =
        graph.isCracked() ? crackOpeningsOf(graph, progress) : std::vector<CrackOpening>();
    std::vector<Wrench> forces = openings.empty() ? std::vector<Wrench>() : graph.forces;
    dislocate(graph, openings);
    const Accuracy accuracy = accuracyFor(graph, !start.empty(), !openings.empty());
    StructureLoad::Solution solution{{std::move(start)}};
    for (Work work = solveLinearStatics(graph, accuracy, solution.equilibrium); work.advance();) {
        throwIfCancelled(progress);
    }
    if (!solution.equilibrium.converged) {
        return {};
    }

    if (!openings.empty()) {
        graph.forces = std::move(forces);
    }
    if (!isFarFromBuckling(graph, solution.equilibrium.displacements)) {
        solution.buckling = bucklingShapeOf(graph);
    }
    solution.loads.resize(graph.blocks.size());
    std::vector<Utilisation> loads = utilisationsIn(graph, solution.equilibrium.displacements);
    for (const CrackOpening& opening : openings) {
        loads[opening.joint] = opening.utilisation;
    }
    for (std::uint32_t index = 0; index < loads.size(); ++index) {
        const Joint& joint = graph.joints[index];
        const Utilisation& load = loads[index];
        for (const std::uint32_t block : {joint.a, joint.otherBlock()}) {
            solution.loads[block] = load.value > solution.loads[block].value ? load : solution.loads[block];
        }
        if (load.value > solution.worst.load.value) {
            solution.worst = {load, graph.centreOf(joint)};
        }
        if (load.value > 1) {
            solution.overloaded.push_back({load, graph.centreOf(joint)});
        }
    }
    std::ranges::stable_sort(solution.overloaded, std::greater(), [](const auto& joint) { return joint.load.value; });
    return solution;
}

} // namespace

StructureLoad::StructureLoad(Structure graph, std::span<const std::shared_ptr<const StructureLoad>> earlier,
                             Solutions* known, const Progress* progress) {
    if (graph.isAnchored()) {
        std::vector<Twist> start = startFor(graph, earlier);
        const bool isShared = known != nullptr && start.empty() && !graph.isCracked();
        std::weak_ptr<const Solution> unshared;
        std::weak_ptr<const Solution>& shared = isShared ? (*known)[graph.digest()] : unshared;
        solution_ = shared.lock();
        if (!solution_) {
            solution_ = std::make_shared<Solution>(solutionOf(graph, std::move(start), progress));
            shared = solution_;
        }
    }
    blocks_ = std::move(graph.blocks);
}

std::optional<std::size_t> StructureLoad::indexOf(const Cell& cell) const {
    const auto found = std::ranges::lower_bound(blocks_, cell, GridOrder(), &Block::cell);
    return found != blocks_.end() && found->cell == cell ? std::optional(found - blocks_.begin()) : std::nullopt;
}

} // namespace corbel
