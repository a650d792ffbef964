#pragma once

#include "engine/core/work.h"
#include "engine/structure/equilibrium.h"

namespace corbel {

/// When a solve may stop. Either will do.
struct Accuracy {
    double ofAll = 1e-5; ///< the error in the energy norm, as a share of the answer
    double ofLimits = 0; ///< the most that the error could add to the load of any one joint
};

/// How far each block of a grounded joint graph sinks and turns, by conjugate gradients with a multigrid
/// preconditioner. The displacements in `result` are a guess at that, or empty. The same input gives the same bits.
Work solveLinearStatics(const JointGraph& graph, Accuracy accuracy, Equilibrium& result);

/// The load on each joint.
std::vector<Load> jointLoads(const JointGraph& graph, std::span<const Twist> displacements);

} // namespace corbel
