#include "engine/structure/linear/linear_statics.h"

#include "engine/core/parallel.h"
#include "engine/structure/linear/hierarchy.h"
#include "engine/structure/slivers.h"

namespace corbel {
namespace {

/// The least strain energy, doubled, that takes any joint to its limit. Bending does it with a third of a pull's.
double energyAtLimit(const Structure& graph) {
    double least = std::numeric_limits<double>::max();
    for (const JointKind& kind : graph.kinds) {
        const double limit = std::min(kind.tension, kind.compression);
        least = std::min(least, limit * limit * kind.area / kind.modulus / 3);
    }
    return least;
}

void addScaled(Padded<float>& sum, const Padded<float>& first, const Padded<float>& second, float scale) {
    Padded<float> result;
    for (std::size_t lane = 0; lane < result.size(); ++lane) {
        result[lane] = first[lane] + second[lane] * scale;
    }
    sum = result;
}

/// Only the displacements and the products with the matrix need doubles. A direction is as good in floats.
class ConjugateGradients {
public:
    ConjugateGradients(const Structure& graph, Hierarchy& hierarchy, std::vector<Twist>& displacements)
        : graph_(graph), hierarchy_(hierarchy), matrix_(hierarchy.finest().blocks()), displacements_(displacements),
          residuals_(displacements.size()), direction_(displacements.size()), scratch_(displacements.size()) {}

    /// Twice the strain energy of the error, about, and of the answer so far.
    [[nodiscard]] double error() const { return error_; }
    [[nodiscard]] double energy() const { return energy_; }

    /// Works out the true residual, and returns whether that is small beside the loads.
    bool restart() {
        constexpr double share = 0.05;
        const double excess = overSlabs([&](std::size_t begin, std::size_t end) {
            residualRows(matrix_, begin, end, graph_.forces.data(), displacements_.data(), residuals_.data());
            const std::span forces = std::span(graph_.forces).subspan(begin, end - begin);
            return dotProduct({&residuals_[begin], end - begin}, &residuals_[begin]) -
                   share * share * totalWork(forces, forces);
        });
        return excess <= 0;
    }
    void start() {
        energy_ = totalWork(graph_.forces, displacements_);
        precondition();
        direction_.swap(scratch_);
    }
    void iterate() {
        const double step = error_ / overSlabs([&](std::size_t begin, std::size_t end) {
                                return multiplyRows(matrix_, begin, end, direction_.data(), scratch_.data());
                            });
        energy_ += step * error_;
        overSlabs([&](std::size_t begin, std::size_t end) {
            for (std::size_t body = begin; body < end; ++body) {
                displacements_[body] += direction_[body].spatial() * step;
                addScaled(residuals_[body], residuals_[body], scratch_[body], static_cast<float>(-step));
            }
            return 0.0;
        });
        const double before = error_;
        precondition();
        overSlabs([&, kept = static_cast<float>(error_ / before)](std::size_t begin, std::size_t end) {
            for (std::size_t body = begin; body < end; ++body) {
                addScaled(direction_[body], scratch_[body], direction_[body], kept);
            }
            return 0.0;
        });
    }

private:
    double overSlabs(const std::function<double(std::size_t, std::size_t)>& work) const {
        return sumOverSlabs(displacements_.size(), work);
    }
    void precondition() {
        hierarchy_.precondition(residuals_, scratch_);
        error_ = overSlabs([&](std::size_t begin, std::size_t end) {
            return dotProduct({&residuals_[begin], end - begin}, &scratch_[begin]);
        });
    }

    const Structure& graph_;
    Hierarchy& hierarchy_;
    const SharedBlockMatrix& matrix_;
    std::vector<Twist>& displacements_;
    Hierarchy::Field residuals_;
    Hierarchy::Field direction_;
    Hierarchy::Field scratch_;
    double error_ = 0;
    double energy_ = 0;
};

enum class Patience : std::uint8_t { UntilSlow, Full };

Work solveIteratively(const Structure& graph, Accuracy accuracy, Patience patience, Equilibrium& result) {
    constexpr int maxIterations = 1000;
    // A solve that has not won half of its digits by then is slow.
    constexpr int trialIterations = 40;
    const Effort effortOfOne = 20'000 + 30 * graph.bulk();
    const double harmless = accuracy.ofLimits * accuracy.ofLimits * energyAtLimit(graph);
    Hierarchy hierarchy;
    for (const Effort effort : hierarchy.build(graph)) {
        co_yield effort;
    }
    ConjugateGradients solver(graph, hierarchy, result.displacements);
    solver.restart();
    // The residual that the iteration updates drifts from the true one, so an answer is checked against that.
    for (int attempt = 0; attempt < 3 && !result.converged; ++attempt) {
        solver.start();
        co_yield effortOfOne;
        const auto isDone = [&] {
            const double share = attempt == 0 ? accuracy.ofAll : std::min(accuracy.ofAll, 1e-6);
            return solver.error() <= share * share * solver.energy() ||
                   (attempt == 0 && solver.error() <= std::min(harmless, 1e-4 * solver.energy()));
        };
        for (; !isDone(); ++result.iterations) {
            const bool isSlow =
                result.iterations == trialIterations && solver.error() > accuracy.ofAll * solver.energy();
            if (result.iterations == maxIterations || !(solver.error() > 0) ||
                (isSlow && patience == Patience::UntilSlow)) {
                co_return;
            }
            solver.iterate();
            co_yield effortOfOne;
        }
        result.converged = solver.restart() || accuracy.ofAll > 1e-3;
    }
}

/// Iterative refinement wins back the digits that a very slender building costs the factorisation.
Work solveDirectly(const Structure& graph, Equilibrium& result) {
    constexpr int maxRefinements = 30;
    // A block of the factor takes 384 bytes.
    BlockCholesky factors(graph, std::clamp<std::size_t>(16 * graph.blocks.size(), 400'000, 3'000'000));
    co_yield factors.effortOfOrdering();
    if (factors.size() < graph.blocks.size()) {
        co_return;
    }
    for (const Effort effort : factors.factorise()) {
        co_yield effort;
    }
    std::vector<Twist> displacements(graph.blocks.size());
    for (int round = 0; round < maxRefinements && !result.converged; ++round) {
        std::vector<Wrench> residuals = graph.forces;
        graph.addJointForces(displacements, residuals);
        std::vector<Twist> change = residuals;
        factors.solve(change);
        result.converged = std::abs(totalWork(residuals, change)) <= 1e-10 * totalWork(graph.forces, displacements) &&
                           totalWork(residuals, residuals) <= 1e-2 * totalWork(graph.forces, graph.forces);
        std::ranges::transform(displacements, change, displacements.begin(), std::plus());
        co_yield factors.effortOfSolving();
    }
    if (result.converged) {
        result.displacements = std::move(displacements);
    }
}

} // namespace

Work solveLinearStatics(const Structure& graph, Accuracy accuracy, Equilibrium& result) {
    constexpr std::size_t fewBlocks = 64;
    constexpr std::size_t maxSolvedDirectly = 300'000;
    result.displacements.resize(graph.blocks.size());
    const bool iterates = graph.blocks.size() > fewBlocks;
    const bool factorises = graph.blocks.size() <= maxSolvedDirectly;
    if (iterates && factorises) {
        for (const Effort effort : solveIteratively(graph, accuracy, Patience::UntilSlow, result)) {
            co_yield effort;
        }
    }
    // Lumps on thin posts, and stiffnesses that differ wildly, defeat the coarse grids. The first make little fill.
    if (!result.converged && factorises) {
        for (const Effort effort : solveDirectly(graph, result)) {
            co_yield effort;
        }
    }
    if (!result.converged && iterates) {
        for (const Effort effort : solveIteratively(graph, accuracy, Patience::Full, result)) {
            co_yield effort;
        }
    }
}

std::vector<Utilisation> utilisationsIn(const Structure& graph, std::span<const Twist> displacements) {
    std::vector<Utilisation> utilisations(graph.joints.size());
    parallelFor(utilisations.size(), 2048, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            const Joint& joint = graph.joints[index];
            utilisations[index] = utilisationOf(graph.kindOf(joint), graph.forceIn(joint, displacements));
        }
    });
    judgeBoxesAsWholes(graph, displacements, utilisations);
    return utilisations;
}

} // namespace corbel
