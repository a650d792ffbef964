#pragma once

#include "engine/blocks/joins/point_load.h"
#include "engine/level/level.h"

namespace corbel {

/// What a level's links do to its standing blocks as it starts. It runs the first few frames of its pieces alone.
std::vector<PointLoad> restingPulls(Level level);

} // namespace corbel
