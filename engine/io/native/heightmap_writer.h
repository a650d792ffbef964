#pragma once

#include "engine/terrain/generator.h"

namespace corbel {

/// As a 16-bit grey PNG.
std::string heightmapPng(const Heightmap& map);

} // namespace corbel
