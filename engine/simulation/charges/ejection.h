#pragma once

#include "engine/blocks/block_grid.h"
#include <span>
#include <vector>

namespace corbel {

/// The way that a blast at `centre` throws each lump that it has torn from the standing blocks, or 0 if it
/// cannot tell. `before` has the lumps in it, and `after` not.
std::vector<Vec3> waysOut(std::span<const std::vector<Block>> lumps, const Vec3& centre, const BlockGrid& before,
                          const BlockGrid& after);

} // namespace corbel
