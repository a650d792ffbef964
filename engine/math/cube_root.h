#pragma once

#include <cmath>

namespace corbel {

/// By fixed-point iteration, since std::cbrt rounds differently from one platform to the next.
inline double cubeRoot(double value) {
    double root = std::sqrt(std::sqrt(value));
    for (int round = 0; round < 8; ++round) {
        root = std::sqrt(std::sqrt(value * root));
    }
    return root;
}

} // namespace corbel
