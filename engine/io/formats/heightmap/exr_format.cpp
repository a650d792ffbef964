#include "engine/io/formats/file_format.h"
#include "engine/io/formats/heightmap/elevation.h"

#include "engine/io/formats/importing/unpacking.h"
#include <tinyexr.h>

namespace corbel {
namespace {

void requireExr(int status, const char*& message) {
    if (status != TINYEXR_SUCCESS) {
        const std::string cause = message != nullptr ? validText(trimmed(message)) : std::to_string(status);
        FreeEXRErrorMessage(message);
        throw ReadError("",
                        Text::tr("the EXR file is cut short, damaged, or of a kind that cannot be read: {0}", cause));
    }
}

/// Heights are in a channel that is named for them, or else in the grey or the red one of any layer. Alpha comes last.
int heightChannelOf(const EXRHeader& header) {
    const auto rankOf = [](const EXRChannelInfo& channel) {
        const std::string name = foldName(channel.name);
        const std::string own = name.substr(name.rfind('.') + 1);
        const int plain = own == "y" || own == "r" ? 1 : 2;
        return std::tuple(own == "a", name.find("height") == std::string::npos, plain, own != name);
    };
    const std::span channels(header.channels, header.num_channels);
    return static_cast<int>(std::ranges::min_element(channels, {}, rankOf) - channels.begin());
}

void copyExrSamples(const EXRHeader& header, const EXRImage& image, Elevation& map) {
    const int channel = heightChannelOf(header);
    map.samples.resize(static_cast<std::size_t>(map.width) * map.depth, NAN);
    const auto copy = [&](const unsigned char* samples, std::int64_t left, std::int64_t top, int across, int down) {
        for (std::int64_t row = 0; row < std::min<std::int64_t>(down, map.depth - top); ++row) {
            for (std::int64_t column = 0; column < std::min<std::int64_t>(across, map.width - left); ++column) {
                const std::int64_t index = row * across + column;
                map.samples[(top + row) * map.width + left + column] =
                    header.pixel_types[channel] == TINYEXR_PIXELTYPE_UINT
                        ? static_cast<float>(reinterpret_cast<const std::uint32_t*>(samples)[index])
                        : reinterpret_cast<const float*>(samples)[index];
            }
        }
    };
    if (image.images != nullptr) {
        copy(image.images[channel], 0, 0, map.width, map.depth);
    }
    for (const EXRTile& tile : std::span(image.tiles, image.num_tiles)) {
        if (tile.images != nullptr && std::min(tile.offset_x, tile.offset_y) >= 0) {
            copy(tile.images[channel], std::int64_t{tile.offset_x} * header.tile_size_x,
                 std::int64_t{tile.offset_y} * header.tile_size_y, header.tile_size_x, header.tile_size_y);
        }
    }
}

Imported importExr(const ImportJob& job) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(job.bytes.data());
    const char* message = nullptr;
    EXRVersion version{};
    requireExr(ParseEXRVersionFromMemory(&version, bytes, job.bytes.size()), message);
    EXRHeader header{};
    const std::unique_ptr<EXRHeader, int (*)(EXRHeader*)> headerOwner(&header, FreeEXRHeader);
    requireExr(ParseEXRHeaderFromMemory(&header, &version, bytes, job.bytes.size(), &message), message);
    const auto& window = header.data_window;
    Elevation map(std::int64_t{window.max_x} - window.min_x + 1, std::int64_t{window.max_y} - window.min_y + 1);
    const double samples =
        std::max(1.0 * map.width * map.depth, header.tiled != 0 ? 1.0 * header.tile_size_x * header.tile_size_y : 0);
    limitUnpacked(samples * header.num_channels * sizeof(float));
    std::ranges::replace(std::span(header.requested_pixel_types, header.num_channels), TINYEXR_PIXELTYPE_HALF,
                         TINYEXR_PIXELTYPE_FLOAT);
    // The order only tells how the rows lie in the file, but the library would turn the picture over for it.
    header.line_order = 0;
    EXRImage image{};
    requireExr(LoadEXRImageFromMemory(&image, &header, bytes, job.bytes.size(), &message), message);
    const std::unique_ptr<EXRImage, int (*)(EXRImage*)> imageOwner(&image, FreeEXRImage);
    copyExrSamples(header, image, map);
    map.takeSmallFloatsAsShades();
    return importElevation(std::move(map), job);
}

} // namespace

FileFormat exrFormat() {
    return {.name = "OpenEXR",
            .extensions = {".exr"},
            .signatures = {"v/1\x01"},
            .read = importExr,
            .contents = Contents::Heights};
}

} // namespace corbel
