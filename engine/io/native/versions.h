#pragma once

#include "engine/level/level.h"

namespace corbel {

/// The lowest format version that can hold the level.
int versionFor(const Level& level);

} // namespace corbel
