#pragma once

#include "engine/core/work.h"
#include "engine/structure/structure.h"

namespace corbel {

struct Equilibrium {
    std::vector<Twist> displacements; ///< of each block
    bool converged = false;           ///< if not, the displacements mean nothing
    int iterations = 0;
};

/// When a solve may stop. Either will do.
struct Accuracy {
    double ofAll = 1e-5; ///< the error in the energy norm, as a share of the answer
    double ofLimits = 0; ///< the most that the error could add to the load of any one joint
};

/// How far each block of an anchored structure sinks and turns, by conjugate gradients with a multigrid
/// preconditioner. The displacements in `result` are a guess at that, or empty. The same input gives the same bits.
Work solveLinearStatics(const Structure& graph, Accuracy accuracy, Equilibrium& result);

/// Of each joint, taken as bonded.
std::vector<Utilisation> utilisationsIn(const Structure& graph, std::span<const Twist> displacements);

} // namespace corbel
