#include "engine/io/native/png_writer.h"

#include <spng.h>

namespace corbel {
namespace {

std::string pngOf(int width, int height, std::uint8_t bits, spng_color_type type, std::span<const std::byte> pixels) {
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    std::string bytes;
    const auto append = [](spng_ctx*, void* to, void* data, std::size_t length) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), length);
        return 0;
    };
    spng_ihdr header{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height), bits,
                     static_cast<std::uint8_t>(type)};
    spng_set_png_stream(png.get(), append, &bytes);
    spng_set_ihdr(png.get(), &header);
    // With a sound header and a stream that takes everything, only memory can run out.
    if (spng_encode_image(png.get(), pixels.data(), pixels.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE) != 0) {
        throw std::bad_alloc();
    }
    return bytes;
}

} // namespace

std::string heightmapPng(const Heightmap& map) {
    return pngOf(map.width, map.depth, 16, SPNG_COLOR_TYPE_GRAYSCALE, std::as_bytes(std::span(map.pixels)));
}

std::string colorPng(int width, int height, std::span<const std::uint8_t> pixels) {
    return pngOf(width, height, 8, SPNG_COLOR_TYPE_TRUECOLOR_ALPHA, std::as_bytes(pixels));
}

} // namespace corbel
