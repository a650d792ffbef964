#pragma once

#include "engine/physics/mover.h"

namespace corbel {

constexpr int fewestSubsteps = 8;
constexpr int mostSubsteps = 64;

/// Sets each mover's island, and returns for each the number of substeps that its island takes: a power of two, or 0
/// if it touches nothing.
std::vector<int> formIslands(std::vector<Mover>& movers);

} // namespace corbel
