#pragma once

#include "engine/core/nature.h"
#include <cstddef>

namespace corbel {

/// Surfaces this close count as touching.
constexpr double touchingGap = 0.02;

/// From this many falling pieces on, a step is worth keeping other threads standing by for.
constexpr std::size_t manyPieces = 64;

} // namespace corbel
