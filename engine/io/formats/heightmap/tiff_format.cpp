#include "engine/io/formats/file_format.h"
#include "engine/io/formats/heightmap/geo_tiff.h"

#include <glm/gtc/packing.hpp>

#include "engine/io/formats/importing/unpacking.h"
#include <charconv>
#include <cstring>

namespace corbel {
namespace {

using SampleReader = float (*)(const unsigned char*);

template <class Number>
float sampleAs(const unsigned char* bytes) {
    Number number{};
    std::memcpy(&number, bytes, sizeof(number));
    return std::abs(static_cast<double>(number)) < limits::maxFigure * 10 ? static_cast<float>(number) : NAN;
}

float halfSample(const unsigned char* bytes) {
    return glm::unpackHalf1x16(static_cast<std::uint16_t>(sampleAs<std::uint16_t>(bytes)));
}

SampleReader sampleReaderFor(int format, int bits) {
    const std::map<std::pair<int, int>, SampleReader> readers{{{SAMPLEFORMAT_UINT, 8}, sampleAs<std::uint8_t>},
                                                              {{SAMPLEFORMAT_UINT, 16}, sampleAs<std::uint16_t>},
                                                              {{SAMPLEFORMAT_UINT, 32}, sampleAs<std::uint32_t>},
                                                              {{SAMPLEFORMAT_INT, 8}, sampleAs<std::int8_t>},
                                                              {{SAMPLEFORMAT_INT, 16}, sampleAs<std::int16_t>},
                                                              {{SAMPLEFORMAT_INT, 32}, sampleAs<std::int32_t>},
                                                              {{SAMPLEFORMAT_IEEEFP, 16}, halfSample},
                                                              {{SAMPLEFORMAT_IEEEFP, 32}, sampleAs<float>},
                                                              {{SAMPLEFORMAT_IEEEFP, 64}, sampleAs<double>}};
    const auto found = readers.find({format, bits});
    if (found == readers.end()) {
        throw ReadError("", Text::tr("TIFF samples of {0} bits in format {1} cannot be read", bits, format));
    }
    return found->second;
}

/// The first channel. A strip is taken as a tile that is as wide as the picture.
void readTiffSamples(const TiffFile& file, Elevation& map, Progress* progress) {
    const int bits = file.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const SampleReader sampleAt = sampleReaderFor(file.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT), bits);
    const bool isInterleaved = file.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
    const std::size_t stride = bits / 8 * (isInterleaved ? file.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) : 1);
    const bool isTiled = TIFFIsTiled(file.get()) != 0;
    const std::size_t width = map.width;
    const std::size_t depth = map.depth;
    const std::size_t across = isTiled ? file.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : width;
    const std::size_t down = isTiled ? file.field<std::uint32_t>(TIFFTAG_TILELENGTH)
                                     : std::min<std::size_t>(file.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), depth);
    file.require(across > 0 && down > 0 && stride > 0);
    limitUnpacked(static_cast<double>(across * down) * static_cast<double>(stride));
    std::vector<unsigned char> tile(across * down * stride);
    const auto readTile = isTiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    // A sparse file leaves out the tiles that have nothing in them.
    const float absent = file.text(noDataTag).empty() ? 0 : NAN;
    std::uint32_t number = 0;
    for (std::size_t top = 0; top < depth; top += down) {
        reportProgress(progress, static_cast<double>(top) / map.depth);
        const std::size_t rows = std::min(down, depth - top);
        for (std::size_t left = 0; left < width; left += across) {
            int fault = 0;
            const bool isLeftOut = TIFFGetStrileByteCountWithErr(file.get(), number, &fault) == 0 && fault == 0 &&
                                   TIFFGetStrileOffset(file.get(), number) == 0;
            file.require(isLeftOut ||
                         std::cmp_greater_equal(readTile(file.get(), number, tile.data(), std::ssize(tile)),
                                                rows * across * stride));
            ++number;
            map.samples.resize((top + rows) * width, absent);
            const std::size_t columns = isLeftOut ? 0 : std::min(across, width - left);
            for (std::size_t row = 0; row < rows; ++row) {
                for (std::size_t column = 0; column < columns; ++column) {
                    map.samples[(top + row) * width + left + column] =
                        sampleAt(&tile[(row * across + column) * stride]);
                }
            }
        }
    }
}

Imported importTiff(const ImportJob& job) {
    const TiffFile file(job.bytes);
    Elevation map(file.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH), file.field<std::uint32_t>(TIFFTAG_IMAGELENGTH));
    readTiffSamples(file, map, job.progress);
    const bool isInMetres = readGeography(file, map, job);
    const int format = file.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    if (format == SAMPLEFORMAT_UINT && !isInMetres) {
        map.white = static_cast<float>((1ULL << file.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE)) - 1);
    } else if (format == SAMPLEFORMAT_IEEEFP && !isInMetres) {
        map.takeSmallFloatsAsShades();
    }
    return importElevation(std::move(map), job);
}

} // namespace

FileFormat tiffFormat() {
    using namespace std::string_view_literals;
    return {.name = "TIFF",
            .extensions = {".tif", ".tiff"},
            .signatures = {"II*\0\x08\0\0\0"sv, "MM\0*\0\0\0\x08"sv},
            .read = importTiff,
            .contents = Contents::Heights};
}

} // namespace corbel
