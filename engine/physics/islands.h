#pragma once

#include "engine/physics/mover.h"

namespace corbel {

constexpr int fewestSubsteps = 6;
constexpr int mostSubsteps = 96;

/// Sets each mover's island, and returns for each the number of substeps that its island takes: the fewest, doubled
/// any number of times, or 0 if it touches nothing.
std::vector<int> formIslands(std::vector<Mover>& movers);

} // namespace corbel
