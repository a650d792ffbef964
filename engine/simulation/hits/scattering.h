#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// How the fragments of one hit part.
struct Scatter {
    Vec3 normal;    ///< of the hit
    double fastest; ///< m/s
    double energy;  ///< the most that their parting may take, in joules
};

/// Gives these pieces, which have just come apart, outward velocities at right angles to the hit, so that none is in
/// another's way. Their total momentum and angular momentum stay as they are.
void scatter(std::span<const PieceId> fragments, const Scatter& how, Demolition& demolition);

} // namespace corbel
