#pragma once

#include "engine/core/error.h"
#include "engine/terrain/generator.h"

#include <filesystem>

namespace corbel {

/// These three throw a ReadError. The first only checks the size, and makes no pixels.
Heightmap emptyHeightmap(std::size_t width, std::size_t depth);
Heightmap readRawHeightmap(std::string_view bytes);
Heightmap readPngHeightmap(std::string_view bytes);

/// A PNG of any kind, by its first channel; or, if `path` ends in .r16 or .raw, a square of little-endian 16-bit
/// values.
Result<Heightmap> parseHeightmap(std::string_view bytes, const std::filesystem::path& path);

Result<Heightmap> loadHeightmap(const std::filesystem::path& path);

} // namespace corbel
