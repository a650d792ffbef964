#pragma once

#include "engine/terrain/generator.h"

#include <span>

namespace corbel {

/// As a 16-bit grey PNG.
std::string heightmapPng(const Heightmap& map);

/// Of four bytes a pixel, with the first row at the top.
std::string colorPng(int width, int height, std::span<const std::uint8_t> pixels);

} // namespace corbel
