#pragma once

#include "engine/structure/structure.h"

namespace corbel {

/// A line in the world along the joints that carry most: from one block to `before`, across to its neighbour `after`,
/// and on to the ground. `after` may be the ground.
std::vector<Vec3> loadPathOf(const Structure& graph, std::span<const Twist> displacements, std::uint32_t from,
                             std::uint32_t before, std::uint32_t after);

} // namespace corbel
