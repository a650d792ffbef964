#pragma once

#include "engine/core/error.h"
#include "engine/level/level.h"

namespace corbel {

/// The standing blocks as a MagicaVoxel file, with an object for each building. A voxel is the largest block that all
/// of them can be cut into. They may have at most 255 colours.
Result<std::string> voxOf(const Level& level);

/// What that file would leave out, a sentence each.
std::vector<std::string> lostInVox(const Level& level);

} // namespace corbel
