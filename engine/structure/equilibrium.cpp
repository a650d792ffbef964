#include "engine/structure/equilibrium.h"

#include "engine/core/nature.h"
#include "engine/structure/multigrid.h"

namespace corbel {
namespace {

double dotOf(const Field6& a, const Field6& b) {
    double sum = 0;
    for (std::size_t index = 0; index < a.size(); ++index) {
        sum += a[index].dot(b[index]);
    }
    return sum;
}

/// Solves K u = f by conjugate gradients, with a multigrid V-cycle as the preconditioner.
class ConjugateGradient {
public:
    explicit ConjugateGradient(const JointGraph& graph) : graph_(graph) {
        std::ranges::transform(graph.forces, std::back_inserter(forces_), toSix);
    }

    bool run(Multigrid& multigrid, Field6& displacements, int& iterations, const Progress* progress) const {
        constexpr int maxIterations = 300;
        // The error's energy norm, as a share of the strain energy. It leaves loads right to about four digits.
        constexpr double tolerance = 1e-10;
        Field6 residual = residualAt(displacements);
        Field6 preconditioned;
        Field6 direction;
        Field6 response;
        multigrid.precondition(residual, direction);
        double error = dotOf(residual, direction);
        for (int round = 0; round < maxIterations && error >= 0; ++round, ++iterations) {
            throwIfCancelled(progress);
            if (error <= tolerance * dotOf(forces_, displacements) && isBalanced(displacements)) {
                return true;
            }
            applyStiffness(direction, response);
            const double step = error / dotOf(direction, response);
            for (std::size_t block = 0; block < displacements.size(); ++block) {
                displacements[block] += step * direction[block];
                residual[block] -= step * response[block];
            }
            multigrid.precondition(residual, preconditioned);
            const double errorBefore = std::exchange(error, dotOf(residual, preconditioned));
            for (std::size_t block = 0; block < displacements.size(); ++block) {
                direction[block] = preconditioned[block] + error / errorBefore * direction[block];
            }
        }
        return false;
    }

private:
    /// K u. It goes joint by joint, which loses fewer digits than an assembled matrix would.
    void applyStiffness(const Field6& displacements, Field6& response) const {
        response.assign(displacements.size(), Vector6::Zero());
        for (const Joint& joint : graph_.joints) {
            const bool isGround = joint.b == Joint::ground;
            const Springs& springs = graph_.kindOf(joint).springs;
            const Wrench force = springs.forceAfter(toSpatial(displacements[joint.a]),
                                                    isGround ? Twist() : toSpatial(displacements[joint.b]));
            response[joint.a] -= toSix(actingFrom(springs.armA, force));
            if (!isGround) {
                response[joint.b] += toSix(actingFrom(springs.armB, force));
            }
        }
    }

    [[nodiscard]] Field6 residualAt(const Field6& displacements) const {
        Field6 residual;
        applyStiffness(displacements, residual);
        std::ranges::transform(forces_, residual, residual.begin(),
                               [](const Vector6& a, const Vector6& b) -> Vector6 { return a - b; });
        return residual;
    }

    /// The residual that the iteration updates drifts from the true one, so this computes the true one.
    [[nodiscard]] bool isBalanced(const Field6& displacements) const {
        constexpr double share = 1e-2;
        const Field6 residual = residualAt(displacements);
        return dotOf(residual, residual) <= share * share * dotOf(forces_, forces_);
    }

    const JointGraph& graph_;
    Field6 forces_;
};

} // namespace

Equilibrium solveEquilibrium(const JointGraph& graph, std::vector<Twist> start, const Progress* progress) {
    // Stiffnesses that differ wildly can defeat the coarse grids. A small enough building is then solved directly.
    constexpr std::size_t maxSolvedDirectly = 3000;
    start.resize(graph.blocks.size());
    Equilibrium result;
    const ConjugateGradient solver(graph);
    Field6 displacements;
    std::ranges::transform(start, std::back_inserter(displacements), toSix);
    Multigrid multigrid(graph, progress);
    result.converged = solver.run(multigrid, displacements, result.iterations, progress);
    if (!result.converged && displacements.size() <= maxSolvedDirectly) {
        Multigrid direct(graph, progress, maxSolvedDirectly);
        displacements.assign(displacements.size(), Vector6::Zero());
        result.converged = solver.run(direct, displacements, result.iterations, progress);
    }
    std::ranges::transform(displacements, start.begin(), toSpatial);
    result.displacements = std::move(start);
    return result;
}

namespace {

struct JointStresses {
    double pull;
    double bending;
    double shear;
};

JointStresses stressesIn(const JointKind& joint, const Wrench& force) {
    const int u = (joint.axis + 1) % 3;
    const int v = (joint.axis + 2) % 3;
    const double area = joint.size.x * joint.size.y;
    const double pull = (joint.length > 0 ? 1 : -1) * force.along[joint.axis] / area;
    const double bending =
        6 / area * (std::abs(force.about[u]) / joint.size.y + std::abs(force.about[v]) / joint.size.x);
    // Twisting shears the corners most.
    const double shear = (length(glm::dvec2(force.along[u], force.along[v])) +
                          6 * std::abs(force.about[joint.axis]) / length(joint.size)) /
                         area;
    return {pull, bending, shear};
}

} // namespace

NeededLimits limitsFor(double load, const JointKind& joint, const Wrench& force) {
    const auto [pull, bending, shear] = stressesIn(joint, force);
    return {std::max((bending + pull) / load, shear / load - friction * std::max(0.0, -pull)), (bending - pull) / load};
}

Load loadOf(const JointKind& joint, const Wrench& force) {
    const auto [pull, bending, shear] = stressesIn(joint, force);
    return std::ranges::max({Load{(bending - pull) / joint.compression, Stress::Compression},
                             Load{(bending + pull) / joint.tension, Stress::Tension},
                             Load{shear / (joint.tension + friction * std::max(0.0, -pull)), Stress::Shear}},
                            {}, &Load::value);
}

} // namespace corbel
