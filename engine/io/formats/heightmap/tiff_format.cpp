#include "engine/io/formats/file_format.h"
#include "engine/io/formats/heightmap/elevation.h"

#include <glm/gtc/packing.hpp>
#include <tiffio.h>

#include <charconv>
#include <cstring>

namespace corbel {
namespace {

/// libtiff, reading from memory.
class TiffFile {
public:
    explicit TiffFile(std::string_view bytes) : bytes_(bytes) {
        const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
        TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), limits::unpackedBytes);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), note, &error_);
        TIFFOpenOptionsSetWarningHandlerExtR(options.get(), note, &warning_);
        const auto close = [](thandle_t) { return 0; };
        const auto size = [](thandle_t file) -> toff_t { return static_cast<TiffFile*>(file)->bytes_.size(); };
        tiff_.reset(
            TIFFClientOpenExt("TIFF", "rm", this, read, read, seek, close, size, nullptr, nullptr, options.get()));
        require(tiff_ != nullptr);
    }

    [[nodiscard]] TIFF* get() const { return tiff_.get(); }

    void require(bool holds) const {
        if (!holds) {
            throw ReadError(Text::tr("byte {0}", std::min<toff_t>(offset_, bytes_.size())),
                            Text::tr("the TIFF file is cut short or damaged: {0}", validText(error_)));
        }
    }

    template <class Value>
    [[nodiscard]] Value field(ttag_t tag) const {
        Value value{};
        TIFFGetFieldDefaulted(get(), tag, &value);
        return value;
    }

    /// The values of a tag that libtiff may not know, if they are of this type.
    template <class Value>
    [[nodiscard]] std::span<const Value> list(ttag_t tag, TIFFDataType type) const {
        const TIFFField* about = TIFFFindField(get(), tag, type);
        std::uint32_t count = 0;
        const Value* values = nullptr;
        if (about != nullptr && TIFFFieldPassCount(about) != 0 && TIFFFieldSetGetCountSize(about) == sizeof(count)) {
            TIFFGetField(get(), tag, &count, &values);
        } else if (about != nullptr && type == TIFF_ASCII && TIFFGetField(get(), tag, &values) != 0) {
            count = std::strlen(reinterpret_cast<const char*>(values));
        }
        return {values, values != nullptr ? count : 0};
    }

private:
    static int note(TIFF* /*tiff*/, void* text, const char* /*module*/, const char* format, va_list arguments) {
        std::array<char, 200> message{};
        std::ignore = std::vsnprintf(message.data(), message.size(), format, arguments);
        *static_cast<std::string*>(text) = message.data();
        return 1;
    }

    static tmsize_t read(thandle_t handle, void* out, tmsize_t count) {
        TiffFile& file = *static_cast<TiffFile*>(handle);
        const std::size_t copied =
            file.bytes_.copy(static_cast<char*>(out), count, std::min<toff_t>(file.offset_, file.bytes_.size()));
        file.offset_ += copied;
        return static_cast<tmsize_t>(copied);
    }

    static toff_t seek(thandle_t handle, toff_t offset, int whence) {
        TiffFile& file = *static_cast<TiffFile*>(handle);
        const toff_t from = whence == SEEK_CUR ? file.offset_ : file.bytes_.size();
        return file.offset_ = offset + (whence == SEEK_SET ? 0 : from);
    }

    std::string_view bytes_;
    toff_t offset_ = 0;
    std::string error_;
    std::string warning_;
    std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};
};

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
    if (across * down > limits::unpackedBytes / stride) {
        throw ReadError("", Text::tr("unpacked, the file is over the limit of {0} MiB", limits::unpackedBytes >> 20));
    }
    std::vector<unsigned char> tile(across * down * stride);
    const auto readTile = isTiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    std::uint32_t number = 0;
    for (std::size_t top = 0; top < depth; top += down) {
        reportProgress(progress, static_cast<double>(top) / map.depth);
        const std::size_t rows = std::min(down, depth - top);
        for (std::size_t left = 0; left < width; left += across) {
            const tmsize_t length = readTile(file.get(), number++, tile.data(), std::ssize(tile));
            file.require(std::cmp_greater_equal(length, rows * across * stride));
            map.samples.resize((top + rows) * width);
            const std::size_t columns = std::min(across, width - left);
            for (std::size_t row = 0; row < rows; ++row) {
                for (std::size_t column = 0; column < columns; ++column) {
                    map.samples[(top + row) * width + left + column] =
                        sampleAt(&tile[(row * across + column) * stride]);
                }
            }
        }
    }
}

/// The tags and keys of GeoTIFF 1.1, and the tag by which GDAL marks samples without data.
void readGeography(const TiffFile& file, Elevation& map) {
    constexpr ttag_t pixelScaleTag = 33550;
    constexpr ttag_t tiePointTag = 33922;
    constexpr ttag_t transformationTag = 34264;
    constexpr ttag_t keyDirectoryTag = 34735;
    constexpr ttag_t noDataTag = 42113;
    constexpr int modelTypeKey = 1024;
    constexpr int linearUnitsKey = 3076;
    constexpr int verticalUnitsKey = 4099;
    constexpr int geographicModel = 2;

    std::map<int, int> keys;
    const auto directory = file.list<std::uint16_t>(keyDirectoryTag, TIFF_SHORT);
    for (std::size_t entry = 4; entry + 4 <= directory.size(); entry += 4) {
        keys[directory[entry]] = directory[entry + 3];
    }
    // The international foot and the US survey foot.
    const auto metresIn = [&](int key) { return keys[key] == 9002 || keys[key] == 9003 ? 0.3048F : 1.0F; };

    const auto text = file.list<char>(noDataTag, TIFF_ASCII);
    const std::string_view written = trimmed({text.data(), text.size()});
    float noData = NAN;
    std::from_chars(written.data(), written.data() + written.size(), noData);
    const float unit = metresIn(verticalUnitsKey);
    for (float& sample : map.samples) {
        sample = sample == noData ? NAN : sample * unit;
    }

    const auto scale = file.list<double>(pixelScaleTag, TIFF_DOUBLE);
    const auto tie = file.list<double>(tiePointTag, TIFF_DOUBLE);
    const auto matrix = file.list<double>(transformationTag, TIFF_DOUBLE);
    glm::dvec2 step(0);
    double latitude = 0;
    if (scale.size() >= 2) {
        step = abs(glm::dvec2(scale[0], scale[1]));
        latitude = tie.size() >= 6 ? tie[4] - (map.depth / 2.0 - tie[1]) * scale[1] : 0;
    } else if (matrix.size() == 16) {
        step = {length(glm::dvec2(matrix[0], matrix[4])), length(glm::dvec2(matrix[1], matrix[5]))};
        latitude = matrix[7] + matrix[5] * map.depth / 2;
    }
    const bool isInDegrees = keys[modelTypeKey] == geographicModel && std::abs(latitude) < 90;
    step = isInDegrees ? metresOfDegrees(step, latitude) : step * double{metresIn(linearUnitsKey)};
    if (all(greaterThan(step, glm::dvec2(1e-6))) && all(lessThan(step, glm::dvec2(limits::maxFigure)))) {
        map.spacing = step;
    }
}

Imported importTiff(const ImportJob& job) {
    const TiffFile file(job.bytes);
    Elevation map(file.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH), file.field<std::uint32_t>(TIFFTAG_IMAGELENGTH));
    readTiffSamples(file, map, job.progress);
    readGeography(file, map);
    const int format = file.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    if (format == SAMPLEFORMAT_UINT && !map.spacing) {
        map.white = static_cast<float>((1ULL << file.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE)) - 1);
    } else if (format == SAMPLEFORMAT_IEEEFP) {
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
