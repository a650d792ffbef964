// Stands in for io/native/png_heightmap.cpp and for libstb where there are only header-only libraries.
#include "engine/core/text.h"
#include "engine/io/base/read_error.h"
#include "engine/io/native/heightmap_reader.h"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_THREAD_LOCALS
#define STBI_NO_FAILURE_STRINGS
#include <stb_image.h>

namespace corbel {

Heightmap readPngHeightmap(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int depth = 0;
    int channels = 0;
    if (!bytes.starts_with("\x89PNG") || stbi_info_from_memory(data, size, &width, &depth, &channels) == 0) {
        throw ReadError("", Text::tr("the image is damaged"));
    }
    Heightmap map = emptyHeightmap(width, depth);
    const std::unique_ptr<stbi_us, void (*)(void*)> pixels(
        stbi_load_16_from_memory(data, size, &width, &depth, &channels, 0), stbi_image_free);
    if (!pixels) {
        throw ReadError("", Text::tr("the image is damaged"));
    }
    map.pixels.resize(static_cast<std::size_t>(width) * depth);
    for (std::size_t index = 0; index < map.pixels.size(); ++index) {
        map.pixels[index] = pixels.get()[index * channels];
    }
    return map;
}

} // namespace corbel
