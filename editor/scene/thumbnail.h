#pragma once

#include "engine/level/level.h"

namespace corbel {

/// A square picture of a level's blocks from above and to one side, as rows of 0xAARRGGBB from the top. It needs no
/// OpenGL, so any thread may draw one.
std::vector<std::uint32_t> drawThumbnail(const Level& level, int side);

} // namespace corbel
