#pragma once

#include "engine/core/progress.h"
#include "engine/structure/joint_graph.h"

namespace corbel {

struct Equilibrium {
    std::vector<Twist> displacements; ///< of each block
    bool converged = false;           ///< if not, the displacements mean nothing
    int iterations = 0;
};

/// The solver of the structural rules, which keeps its bits. `solveLinearStatics` does the same job far faster.
///
/// How far each block of a grounded joint graph sinks and turns. `start` is a guess at that, or empty. The same input
/// gives the same bits. Throws if it is cancelled.
Equilibrium solveEquilibrium(const JointGraph& graph, std::vector<Twist> start = {},
                             const Progress* progress = nullptr);

enum class Stress : std::uint8_t { Tension, Compression, Shear };

/// A stress as a share of its limit. Above 1 a joint cracks.
struct Load {
    double value = 0;
    Stress stress = Stress::Compression; ///< the one that governs
};

Load loadOf(const JointKind& joint, const Wrench& force);

/// The least limits, in Pa, with which a joint's load is at most `load`.
struct NeededLimits {
    double tension;
    double compression;
};
NeededLimits limitsFor(double load, const JointKind& joint, const Wrench& force);

} // namespace corbel
