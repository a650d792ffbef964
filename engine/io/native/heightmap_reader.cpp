#include "engine/io/native/heightmap_reader.h"

#include "engine/core/text.h"
#include "engine/io/base/files.h"
#include "engine/io/base/read_error.h"

namespace corbel {
Heightmap emptyHeightmap(std::size_t width, std::size_t depth) {
    if (std::max(width, depth) > limits::heightmapSide) {
        throw ReadError(
            "", Text::tr("{0} x {1} pixels is over the limit of {2} a side", width, depth, limits::heightmapSide));
    }
    return {static_cast<int>(width), static_cast<int>(depth)};
}

namespace {

bool isRaw(const std::filesystem::path& path) {
    const std::string extension = foldName(path.extension().string());
    return extension == ".r16" || extension == ".raw";
}

Heightmap emptyRawHeightmap(std::size_t bytes) {
    const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(bytes) / 2));
    if (side == 0 || 2 * side * side != bytes) {
        throw ReadError(
            "", Text::tr("{0} bytes is no square of 16-bit values; the file may be cut short, as {1} x {1} takes {2}",
                         bytes, side + 1, 2 * (side + 1) * (side + 1)));
    }
    return emptyHeightmap(side, side);
}

/// A raw file's size says all that can be wrong with it, so an oversized one need never be read.
Result<void> checkHeightmapSize(const std::filesystem::path& path) {
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    if (unknown || !isRaw(path)) {
        return {};
    }
    return catchReadError(path.string(), [&] { return emptyRawHeightmap(size); }).map([](const Heightmap&) {});
}

} // namespace

Heightmap readRawHeightmap(std::string_view bytes) {
    Heightmap map = emptyRawHeightmap(bytes.size());
    map.pixels.reserve(bytes.size() / 2);
    for (std::size_t i = 0; i < bytes.size(); i += 2) {
        map.pixels.push_back(static_cast<unsigned char>(bytes[i]) | static_cast<unsigned char>(bytes[i + 1]) << 8);
    }
    return map;
}

Result<Heightmap> parseHeightmap(std::string_view bytes, const std::filesystem::path& path) {
    return catchReadError(path.string(),
                          [&] { return isRaw(path) ? readRawHeightmap(bytes) : readPngHeightmap(bytes); });
}

Result<Heightmap> loadHeightmap(const std::filesystem::path& path) {
    return checkHeightmapSize(path).and_then([&] { return readFile(path); }).and_then([&](const std::string& bytes) {
        return parseHeightmap(bytes, path);
    });
}

} // namespace corbel
