#pragma once

#include "engine/structure/structure.h"

namespace corbel {

/// A framework in which neighbouring bodies of a finer one are merged into larger rigid ones.
struct Coarsening {
    Framework framework;
    std::vector<std::uint32_t> parents; ///< of the finer one's bodies
    std::vector<float> volumes;
    double spacing = 0; ///< of the lattice whose cubes the bodies were merged in
};

/// Merges the bodies that touch and lie in the same cube of a lattice that starts at `corner`. Its spacing is doubled
/// from the one given until few enough are left. The joints between two merged bodies become one for each direction.
Coarsening coarsen(const Framework& fine, std::span<const float> volumes, const Vec3& corner, double spacing);

} // namespace corbel
