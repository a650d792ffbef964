#include "engine/io/formats/heightmap/geo_tiff.h"

#include "engine/io/formats/importing/helper_call.h"

#include <charconv>

namespace corbel {
namespace {

constexpr ttag_t pixelScaleTag = 33550;
constexpr ttag_t tiePointTag = 33922;
constexpr ttag_t transformationTag = 34264;
constexpr ttag_t keyDirectoryTag = 34735;
constexpr ttag_t keyNumbersTag = 34736;
constexpr ttag_t keyTextTag = 34737;
constexpr ttag_t gdalMetadataTag = 42112;

/// From a column and a row to a place on the map, in its own units.
struct MapPlacement {
    glm::dmat2 steps;
    glm::dvec2 corner;
    double heightScale = 0;
};

std::optional<MapPlacement> placementIn(const TiffFile& file) {
    const auto scale = file.list<double>(pixelScaleTag, TIFF_DOUBLE);
    const auto ties = file.list<double>(tiePointTag, TIFF_DOUBLE);
    const auto matrix = file.list<double>(transformationTag, TIFF_DOUBLE);
    const auto pairAt = [&](std::size_t first) {
        return first + 1 < ties.size() ? glm::dvec2(ties[first], ties[first + 1]) : glm::dvec2(0);
    };
    if (scale.size() >= 2) {
        const glm::dmat2 steps(scale[0], 0, 0, -scale[1]);
        return MapPlacement{steps, pairAt(3) - steps * pairAt(0), scale.size() > 2 ? scale[2] : 0};
    }
    if (matrix.size() == 16) {
        return MapPlacement{{matrix[0], matrix[4], matrix[1], matrix[5]}, {matrix[3], matrix[7]}, matrix[10]};
    }
    // Any three tie points that are not in a line will do.
    for (std::size_t third = 12; third + 6 <= ties.size(); third += 6) {
        if (const glm::dmat2 pixels(pairAt(6) - pairAt(0), pairAt(third) - pairAt(0)); determinant(pixels) != 0) {
            const glm::dmat2 steps = glm::dmat2(pairAt(9) - pairAt(3), pairAt(third + 3) - pairAt(3)) * inverse(pixels);
            return MapPlacement{steps, pairAt(3) - steps * pairAt(0)};
        }
    }
    return std::nullopt;
}

double numberOr(double absent, std::string_view text) {
    text = trimmed(text);
    std::from_chars(text.data(), text.data() + text.size(), absent);
    return absent;
}

/// Of the first band, which GDAL lists first.
std::string_view gdalItem(const TiffFile& file, std::string_view role) {
    const std::string_view all = file.text(gdalMetadataTag);
    const std::size_t start = all.find('>', all.find(fmt::format("role=\"{}\"", role)));
    return start == std::string_view::npos ? "" : all.substr(start + 1, all.find('<', start) - start - 1);
}

/// 0 if it is none of those that people write.
double metresInUnitNamed(std::string_view text) {
    const std::string name = foldName(text);
    if (name.find("ft") != std::string::npos || name.find("foot") != std::string::npos ||
        name.find("feet") != std::string::npos) {
        return 0.3048;
    }
    for (const auto& [symbol, prefix, metres] : {std::tuple("mm", "milli", 0.001),
                                                 {"cm", "centi", 0.01},
                                                 {"dm", "deci", 0.1},
                                                 {"km", "kilo", 1000.0},
                                                 {"m", "met", 1.0}}) {
        if (name == symbol || name.starts_with(prefix)) {
            return metres;
        }
    }
    return 0;
}

struct GeoKeys {
    static constexpr int modelType = 1024;
    static constexpr int geographicSystem = 2048;
    static constexpr int angularUnits = 2054;
    static constexpr int verticalSystem = 4096;
    static constexpr int verticalUnits = 4099;

    explicit GeoKeys(const TiffFile& file) : directory(file.list<std::uint16_t>(keyDirectoryTag, TIFF_SHORT)) {
        for (std::size_t entry = 4; entry + 4 <= directory.size(); entry += 4) {
            codes[directory[entry]] = directory[entry + 3];
        }
    }

    [[nodiscard]] bool has(int key, int code) const { return codes.contains(key) && codes.at(key) == code; }
    [[nodiscard]] bool isInAngles() const { return has(modelType, 2); }
    /// The commonest kind of file needs no database.
    [[nodiscard]] bool isPlain() const {
        const bool isInDegrees =
            has(angularUnits, 9102) || (has(geographicSystem, 4326) && !codes.contains(angularUnits));
        return codes.empty() ||
               (isInAngles() && isInDegrees && !codes.contains(verticalSystem) && !codes.contains(verticalUnits));
    }

    std::span<const std::uint16_t> directory;
    std::map<int, int> codes;
};

helper::MapUnits unitsOf(const TiffFile& file, const GeoKeys& keys, const glm::dvec2& middle, const glm::dmat2& steps,
                         const ImportJob& job) {
    if (keys.isPlain()) {
        return {};
    }
    helper::Writer request;
    request.putList(keys.directory)
        .putList(file.list<double>(keyNumbersTag, TIFF_DOUBLE))
        .putList(file.text(keyTextTag));
    for (const glm::dvec2& point : {middle, middle + steps[0], middle + steps[1]}) {
        request.put(helper::Point{point.x, point.y});
    }
    const std::string reply = callHelper("corbel-map", request, "GeoTIFF", job.progress);
    return helper::Reader{reply}.take<helper::MapUnits>();
}

/// From one column to the next, and from one row to the next.
glm::dvec2 spacingOf(const glm::dmat2& steps, const glm::dvec2& middle, const GeoKeys& keys,
                     const helper::MapUnits& units) {
    // A surveyor's projection is truer than this, and its round spacing is worth more.
    constexpr double negligible = 0.005;
    glm::dvec2 spacing;
    for (int side = 0; side < 2; ++side) {
        const double latitude = middle.y * units.across;
        const glm::dvec2 step = steps[side] * units.across;
        spacing[side] = length(keys.isInAngles() && std::abs(latitude) < 90 ? metresOfDegrees(step, latitude) : step);
        const auto& [from, to] = std::pair(units.degrees[0], units.degrees[side + 1]);
        if (units.isProjected && std::abs(from[1]) < 90) {
            const double onGround =
                length(metresOfDegrees({std::remainder(to[0] - from[0], 360), to[1] - from[1]}, from[1]));
            spacing[side] = std::abs(onGround / spacing[side] - 1) > negligible ? onGround : spacing[side];
        }
    }
    return spacing;
}

/// By quarter turns and mirrors, which change no sample.
void turnNorthUp(glm::dmat2 steps, Elevation& map) {
    const bool transposes = std::abs(steps[0].y) > std::abs(steps[0].x);
    if (transposes) {
        std::swap(steps[0], steps[1]);
    }
    map.rearrange(transposes, steps[0].x < 0, steps[1].y > 0);
    if (std::abs(steps[0].y) > 0.02 * std::abs(steps[0].x)) {
        map.warnings.push_back(Text::tr("the map's grid is turned against north, and the level follows the grid"));
    }
}

} // namespace

bool readGeography(const TiffFile& file, Elevation& map, const ImportJob& job) {
    const std::optional<MapPlacement> placed = placementIn(file);
    const MapPlacement placement = placed.value_or(MapPlacement());
    const glm::dvec2 middle = placement.corner + placement.steps * glm::dvec2(map.width, map.depth) / 2.0;
    const GeoKeys keys(file);
    const helper::MapUnits units = unitsOf(file, keys, middle, placement.steps, job);

    const double unit = units.up != 0 ? units.up : metresInUnitNamed(gdalItem(file, "unittype"));
    const double scale = numberOr(placement.heightScale != 0 ? placement.heightScale : 1, gdalItem(file, "scale"));
    const double factor = scale * (unit != 0 ? unit : 1);
    const double noData = numberOr(NAN, file.text(noDataTag));
    const float gap = std::abs(noData) < 10 * limits::maxFigure ? static_cast<float>(noData) : NAN;
    for (float& sample : map.samples) {
        sample =
            sample != gap && std::abs(sample * factor) < limits::maxFigure ? static_cast<float>(sample * factor) : NAN;
    }
    if (unit == 0 && !keys.isInAngles() && units.across != 1) {
        map.warnings.push_back(Text::tr("the map is not in metres, and states no unit for its heights. They were taken "
                                        "as metres; --heights sets others"));
    }

    const glm::dvec2 spacing = spacingOf(placement.steps, middle, keys, units);
    if (placed && all(greaterThan(spacing, glm::dvec2(1e-6))) &&
        all(lessThan(spacing, glm::dvec2(limits::maxFigure)))) {
        map.spacing = spacing;
        turnNorthUp(placement.steps, map);
    } else if (const int way = file.field<std::uint16_t>(TIFFTAG_ORIENTATION) - 1; way > 0) {
        // The eight ways go round the corners, first by rows and then by columns.
        map.rearrange(way >= 4, way % 4 == 1 || way % 4 == 2, way % 4 >= 2);
    }
    return map.spacing || unit != 0 || scale != 1;
}

} // namespace corbel
