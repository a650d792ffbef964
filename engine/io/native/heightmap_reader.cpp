#include "engine/io/native/heightmap_reader.h"

#include "engine/core/text.h"
#include "engine/io/base/files.h"
#include "engine/io/base/read_error.h"

#include <spng.h>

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
    return catchReadError(path, [&] { return emptyRawHeightmap(size); }).map([](const Heightmap&) {});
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

Result<Heightmap> parseHeightmap(std::string_view bytes, const std::filesystem::path& path) {
    return catchReadError(path, [&] { return isRaw(path) ? readRawHeightmap(bytes) : readPngHeightmap(bytes); });
}

Result<Heightmap> loadHeightmap(const std::filesystem::path& path) {
    return checkHeightmapSize(path).and_then([&] { return readFile(path); }).and_then([&](const std::string& bytes) {
        return parseHeightmap(bytes, path);
    });
}

} // namespace corbel
