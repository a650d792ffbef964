#pragma once

#include "engine/math/vectors.h"
#include "engine/physics/solver/solver_kernel.h"

namespace corbel {

inline Vec3 widened(const SolverBody::Vector& vector) {
    return {vector[0], vector[1], vector[2]};
}

inline void addTo(SolverBody::Vector& vector, const Vec3& change) {
    for (int axis = 0; axis < 3; ++axis) {
        vector[axis] += static_cast<float>(change[axis]);
    }
}

} // namespace corbel
