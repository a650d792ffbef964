#pragma once

#include "engine/core/nature.h"
#include <cstddef>

namespace corbel {

/// Surfaces this close count as touching.
constexpr double touchingGap = 0.02;

/// No piece is faster, in m/s and rad/s. Both are far above what a fall or a throw gives.
constexpr double fastestSpeed = 300;
constexpr double fastestSpin = 120;

/// From this many falling pieces on, a step is worth keeping other threads standing by for.
constexpr std::size_t manyPieces = 64;

} // namespace corbel
