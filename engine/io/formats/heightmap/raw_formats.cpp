#include "engine/io/formats/file_format.h"
#include "engine/io/formats/heightmap/elevation.h"
#include "engine/io/formats/importing/byte_cursor.h"
#include "engine/io/formats/importing/unpacking.h"
#include "engine/io/native/heightmap_reader.h"

#include <regex>

namespace corbel {
namespace {

std::string optionFor(const RawLayout& layout) {
    return fmt::format("--raw {}x{},{},{}", layout.width, layout.depth, layout.bits,
                       layout.isBigEndian ? "big" : "little");
}

std::optional<RawLayout> squareOf(std::size_t bytes, int bits) {
    const std::size_t count = bytes / (bits / 8);
    const auto side = static_cast<int>(std::sqrt(static_cast<double>(count)));
    const bool isSquare = side > 0 && std::size_t{1} * side * side * (bits / 8) == bytes;
    return isSquare ? std::optional(RawLayout{side, side, bits}) : std::nullopt;
}

/// The square that a file is by its extension and its size. If it is none, the refusal says what else it may be.
RawLayout layoutOf(const std::filesystem::path& path, std::size_t bytes) {
    const int bits = foldName(path.extension().string()) == ".r32" ? 32 : 16;
    if (const std::optional<RawLayout> square = squareOf(bytes, bits)) {
        emptyHeightmap(square->width, square->depth);
        return *square;
    }
    std::string others;
    for (const int other : {8, 16, 32}) {
        if (const std::optional<RawLayout> square = squareOf(bytes, other)) {
            others += (others.empty() ? "" : " / ") + optionFor(*square);
        }
    }
    throw ReadError("", Text::tr("{0} bytes is no square of {1}-bit values; unless a part is missing, give its layout "
                                 "with {2}",
                                 bytes, bits, others.empty() ? "--raw WxH,BITS,little|big" : others));
}

Result<void> checkRawSize(const std::filesystem::path& path) {
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    return unknown ? Result<void>()
                   : catchReadError(path, [&] { return layoutOf(path, size); }).map([](const RawLayout&) {});
}

float rawSample(std::string_view bytes, const RawLayout& layout, std::size_t index) {
    const std::size_t width = layout.bits / 8;
    const auto number = static_cast<std::uint32_t>(
        numberIn(bytes.substr(index * width, width), layout.isBigEndian ? std::endian::big : std::endian::little));
    return layout.bits == 32 ? std::bit_cast<float>(number) : static_cast<float>(number);
}

Elevation rawElevation(std::string_view bytes, const RawLayout& layout) {
    Elevation map(layout.width, layout.depth);
    const std::size_t count = static_cast<std::size_t>(layout.width) * layout.depth;
    if (count * (layout.bits / 8) != bytes.size()) {
        throw ReadError("", Text::tr("{0} takes {1} bytes, but the file has {2}", optionFor(layout),
                                     count * (layout.bits / 8), bytes.size()));
    }
    map.samples.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
        map.samples[index] = rawSample(bytes, layout, index);
    }
    return map;
}

/// The sum of the steps from each sample to the next in its row and in its column.
double roughnessOf(std::string_view bytes, const RawLayout& layout) {
    // A float with its bytes swapped may be anything, and must count as rough without swamping the sum.
    constexpr double roughest = 1e6;
    const std::size_t count = static_cast<std::size_t>(layout.width) * layout.depth;
    double sum = 0;
    for (std::size_t index = layout.width; index < count; ++index) {
        for (const std::size_t other : {index - 1, index - layout.width}) {
            const double step = std::abs(rawSample(bytes, layout, index) - rawSample(bytes, layout, other));
            sum += step < roughest ? step : roughest;
        }
    }
    return sum;
}

Imported importRaw(const ImportJob& job) {
    const RawLayout layout = job.options.raw ? *job.options.raw : layoutOf(job.path, job.bytes.size());
    Imported imported;
    if (!job.options.raw && layout.bits == 16) {
        imported = importInPlace(readRawHeightmap(job.bytes), job);
    } else {
        Elevation map = rawElevation(job.bytes, layout);
        if (layout.bits == 32) {
            map.takeSmallFloatsAsShades();
        } else {
            map.white = (1 << layout.bits) - 1;
        }
        imported = importElevation(std::move(map), job);
    }
    RawLayout swapped = layout;
    swapped.isBigEndian = !layout.isBigEndian;
    if (8 * roughnessOf(job.bytes, swapped) < roughnessOf(job.bytes, layout)) {
        imported.warnings.push_back(
            Text::tr("the ground is far smoother in the other byte order; try {0}", optionFor(swapped)));
    }
    return imported;
}

/// A tile covers one degree, and is named after its south-west corner, such as N57E011.
Imported importHgt(const ImportJob& job) {
    const bool isPacked = foldName(job.path.extension().string()) != ".hgt" || job.bytes.starts_with("\x1f\x8b\x08");
    const std::string bytes = isPacked ? unpacked(job.bytes) : std::string(job.bytes);
    std::optional<RawLayout> layout = squareOf(bytes.size(), 16);
    // North of 50 degrees, the tiles of one arc second may have every other column.
    if (constexpr RawLayout narrow{1801, 3601}; bytes.size() == std::size_t{2} * narrow.width * narrow.depth) {
        layout = narrow;
    }
    if (!layout || layout->width < 2) {
        throw ReadError(Text::tr("byte {0}", bytes.size()),
                        Text::tr("the file is cut short or damaged: an SRTM tile is a square of 16-bit heights"));
    }
    layout->isBigEndian = true;
    Elevation map = rawElevation(bytes, *layout);
    for (float& sample : map.samples) {
        constexpr float noData = 32768;
        sample = sample == noData ? NAN : static_cast<float>(static_cast<std::int16_t>(static_cast<int>(sample)));
    }
    const std::string name = foldName(job.name());
    std::smatch corner;
    const bool isPlaced = std::regex_search(name, corner, std::regex("([ns])([0-8][0-9])[ew][0-9]{3}"));
    const double latitude = isPlaced ? (corner[1] == "s" ? -1 : 1) * std::stoi(corner[2]) + 0.5 : 0;
    map.spacing = metresOfDegrees(1.0 / glm::dvec2(map.width - 1, map.depth - 1), latitude);
    Imported imported = importElevation(std::move(map), job);
    if (!isPlaced) {
        imported.warnings.push_back(
            Text::tr("the name gives no latitude, as N57E011.hgt does, so the tile is taken to lie on the equator"));
    }
    return imported;
}

} // namespace

FileFormat rawHeightmapFormat() {
    return {.name = Text::tr("Raw heightmap"),
            .extensions = {".r16", ".raw", ".r32"},
            .checkBeforeReading = checkRawSize,
            .read = importRaw,
            .contents = Contents::Heights};
}

FileFormat hgtFormat() {
    return {.name = "SRTM",
            .extensions = {".hgt", ".hgt.gz", ".hgt.zip"},
            .read = importHgt,
            .contents = Contents::Heights,
            .mayBePacked = true};
}

} // namespace corbel
