#include "engine/io/native/heightmap_writer.h"

#include <spng.h>

namespace corbel {

std::string heightmapPng(const Heightmap& map) {
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    std::string bytes;
    const auto append = [](spng_ctx*, void* to, void* data, std::size_t length) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), length);
        return 0;
    };
    spng_ihdr header{.width = static_cast<std::uint32_t>(map.width),
                     .height = static_cast<std::uint32_t>(map.depth),
                     .bit_depth = 16,
                     .color_type = SPNG_COLOR_TYPE_GRAYSCALE};
    spng_set_png_stream(png.get(), append, &bytes);
    spng_set_ihdr(png.get(), &header);
    // With a sound header and a stream that takes everything, only memory can run out.
    if (spng_encode_image(png.get(), map.pixels.data(), 2 * map.pixels.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE) !=
        0) {
        throw std::bad_alloc();
    }
    return bytes;
}

} // namespace corbel
