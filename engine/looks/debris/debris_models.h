#pragma once

#include "engine/looks/plant_models.h"

namespace corbel {

/// A clump is some bricks that their mortar still holds together.
enum class DebrisModel : std::uint8_t { Slab, Chip, Lump, Clump, Splinter, Shard };
constexpr std::size_t debrisModelCount = 6;

/// A model keeps within the cube from -1 to 1. It is longest along x, and lies on the side that is lowest in y.
const std::vector<PlantVertex>& trianglesOf(DebrisModel model);
double volumeOf(DebrisModel model);

} // namespace corbel
