#include "engine/core/text.h"
#include "engine/io/base/read_error.h"
#include "engine/io/native/heightmap_reader.h"

#include <spng.h>

namespace corbel {

Heightmap readPngHeightmap(std::string_view bytes) {
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png(spng_ctx_new(0), spng_ctx_free);
    const auto check = [](int status) {
        if (status != 0 && status != SPNG_EOI) {
            const bool ended = status == SPNG_IO_EOF || status == SPNG_EOF;
            throw ReadError("", ended ? Text::tr("the PNG is cut short")
                                      : Text::tr("this is no readable PNG: {0}", spng_strerror(status)));
        }
        return status;
    };
    constexpr std::size_t largestChunks = std::size_t{64} << 20;
    check(spng_set_chunk_limits(png.get(), largestChunks, largestChunks));
    check(spng_set_png_buffer(png.get(), bytes.data(), bytes.size()));
    spng_ihdr header{};
    check(spng_get_ihdr(png.get(), &header));
    Heightmap map = emptyHeightmap(header.width, header.height);
    check(spng_decode_image(png.get(), nullptr, 0, SPNG_FMT_RGBA16, SPNG_DECODE_PROGRESSIVE));

    // Row by row, so that memory follows what the file really holds. An interlaced row is filled in several passes.
    const std::size_t width = header.width;
    std::vector<std::array<std::uint16_t, 4>> row(width);
    for (int status = 0; status != SPNG_EOI;) {
        spng_row_info info{};
        check(spng_get_row_info(png.get(), &info));
        map.pixels.resize(std::max(map.pixels.size(), (info.row_num + 1) * width));
        const std::span pixels = std::span(map.pixels).subspan(info.row_num * width, width);
        std::ranges::transform(pixels, row.begin(),
                               [](std::uint16_t known) { return std::array<std::uint16_t, 4>{known}; });
        status = check(spng_decode_row(png.get(), row.data(), width * sizeof(row[0])));
        std::ranges::transform(row, pixels.begin(), [](const auto& channels) { return channels[0]; });
    }
    return map;
}

} // namespace corbel
