#include "engine/io/formats/heightmap/elevation.h"

#include "engine/core/hash.h"
#include "engine/io/base/paths.h"
#include "engine/io/native/heightmap_reader.h"
#include "engine/math/trigonometry.h"

#include <numbers>
#include <queue>

namespace corbel {
namespace {

/// Gives each sample without data the mean of those beside it that have, working inward from the rim of each gap.
std::int64_t fillGaps(Elevation& map) {
    const auto gaps = std::ranges::count_if(map.samples, [](float sample) { return !std::isfinite(sample); });
    if (gaps == std::ssize(map.samples)) {
        throw ReadError("", Text::tr("no sample of the file has a height"));
    }
    const auto forEachBeside = [&](int index, const auto& visit) {
        const int column = index % map.width;
        for (const int other : {column > 0 ? index - 1 : -1, column + 1 < map.width ? index + 1 : -1, index - map.width,
                                index + map.width}) {
            if (other >= 0 && other < std::ssize(map.samples)) {
                visit(other);
            }
        }
    };
    std::vector<bool> isQueued(map.samples.size());
    std::queue<int> rim;
    const auto enqueue = [&](int index) {
        if (!std::isfinite(map.samples[index]) && !isQueued[index]) {
            isQueued[index] = true;
            rim.push(index);
        }
    };
    for (int index = 0; gaps > 0 && index < std::ssize(map.samples); ++index) {
        if (std::isfinite(map.samples[index])) {
            forEachBeside(index, enqueue);
        }
    }
    for (; !rim.empty(); rim.pop()) {
        glm::dvec2 sum(0);
        forEachBeside(rim.front(), [&](int other) {
            sum += std::isfinite(map.samples[other]) ? glm::dvec2(map.samples[other], 1) : glm::dvec2(0);
        });
        map.samples[rim.front()] = static_cast<float>(sum.x / sum.y);
        forEachBeside(rim.front(), enqueue);
    }
    return gaps;
}

/// A level has one spacing, so rows are resampled to lie as far apart as the columns do. The centre stays a sample.
Heightmap squaredShades(const Elevation& map, double black, double white) {
    const double aspect = map.spacing ? map.spacing->x / map.spacing->y : 1;
    const double middle = (map.width - 1) / 2.0;
    const int margin = static_cast<int>(std::round(std::min(middle * aspect, 1e9) - middle));
    Heightmap shades = emptyHeightmap(std::max<std::int64_t>(map.width + std::int64_t{2} * margin, 1), map.depth);
    shades.pixels.reserve(static_cast<std::size_t>(shades.width) * shades.depth);
    const double scale = white > black ? 65535 / (white - black) : 0;
    for (std::size_t start = 0; start < map.samples.size(); start += map.width) {
        for (int column = 0; column < shades.width; ++column) {
            const double place = std::clamp((column - (shades.width - 1) / 2.0) / aspect + middle, 0.0, 2 * middle);
            const int left = floorToInt(place);
            const auto height = glm::mix<double>(map.samples[start + left],
                                                 map.samples[start + std::min(left + 1, map.width - 1)], place - left);
            shades.pixels.push_back(static_cast<std::uint16_t>(std::round((height - black) * scale)));
        }
    }
    return shades;
}

Imported levelOn(Heightmap heightmap, GeneratorSettings settings, const ImportOptions& options) {
    Imported imported{.size = {heightmap.width, 1, heightmap.depth}, .cells = std::ssize(heightmap.pixels)};
    settings.kind = GeneratorKind::Heightmap;
    settings.spacing = options.spacing.value_or(settings.spacing);
    settings.heights = options.heights.value_or(settings.heights);
    const int steps = std::max(heightmap.width, heightmap.depth) - 1;
    if (steps * settings.spacing > 2 * limits::worldRadius) {
        imported.warnings.push_back(Text::tr(
            "the map is {0:.1f} km across, and only its middle {1} km lie in the world; --spacing {2} fits it in",
            steps * settings.spacing / 1000, limits::worldRadius / 500,
            std::floor(20 * limits::worldRadius / steps) / 10));
    }
    settings.heightmap = std::make_shared<Heightmap>(std::move(heightmap));
    imported.level.terrain = Terrain(settings);
    imported.level.spawn = Spawn{{0, std::ceil(imported.level.terrain.generator().column(0, 0).height), 0}};
    return imported;
}

} // namespace

Elevation::Elevation(std::size_t columns, std::size_t rows)
    : width(emptyHeightmap(columns, rows).width), depth(static_cast<int>(rows)) {
    if (width == 0 || depth == 0) {
        throw ReadError("", Text::tr("no sample of the file has a height"));
    }
}

void Elevation::rearrange(bool transposes, bool flipsColumns, bool flipsRows) {
    if (transposes) {
        std::vector<float> turned(samples.size());
        for (std::size_t index = 0; index < samples.size(); ++index) {
            turned[index % width * depth + index / width] = samples[index];
        }
        samples = std::move(turned);
        std::swap(width, depth);
        spacing = spacing ? std::optional(glm::dvec2(spacing->y, spacing->x)) : std::nullopt;
    }
    if (flipsRows) {
        std::ranges::reverse(samples);
    }
    for (auto row = samples.begin(); flipsColumns != flipsRows && row != samples.end(); row += width) {
        std::reverse(row, row + width);
    }
}

void Elevation::takeSmallFloatsAsShades() {
    if (!spacing && std::ranges::none_of(samples, [](float sample) { return sample < 0 || sample > 1; })) {
        white = 1;
    }
}

glm::dvec2 metresOfDegrees(const glm::dvec2& degrees, double latitude) {
    // The radii of curvature of the WGS 84 ellipsoid, across the meridian and along it.
    constexpr double equatorialRadius = 6'378'137;
    constexpr double eccentricitySquared = 0.00669437999014;
    constexpr double radians = std::numbers::pi / 180;
    const auto [sine, cosine] = sineCosine(latitude * radians);
    const double flattening = 1 - eccentricitySquared * sine * sine;
    const double across = equatorialRadius / std::sqrt(flattening);
    return degrees * radians * across * glm::dvec2(cosine, (1 - eccentricitySquared) / flattening);
}

Imported importElevation(Elevation elevation, const ImportJob& job) {
    std::vector<std::string> warnings = std::move(elevation.warnings);
    const std::int64_t gaps = fillGaps(elevation);
    if (gaps > 0) {
        warnings.push_back(Text::tr("samples without data were filled in from those around them: {0}", gaps));
    }
    const std::ranges::min_max_result<float> range = std::ranges::minmax(elevation.samples);
    GeneratorSettings settings;
    if (const double relief = double{range.max} - range.min; !elevation.white) {
        // Some room is left for what is built on the summit.
        constexpr double highest = limits::worldTop - 24;
        settings.heights = {0, std::round(100 * std::min(relief, highest)) / 100};
        if (relief > highest && !job.options.heights) {
            warnings.push_back(Text::tr(
                "the heights span {0:.0f} m, and were flattened to {1} m to fit the world; --heights sets others",
                relief, highest));
        }
    }
    if (elevation.spacing) {
        settings.spacing =
            std::clamp(std::round(1000 * elevation.spacing->y) / 1000, limits::minFigure, limits::worldRadius);
    }
    Heightmap shades = squaredShades(elevation, elevation.white ? 0 : range.min, elevation.white.value_or(range.max));
    // A name that follows from the contents never replaces the heightmap of another level.
    Hasher digest = Hasher().add(shades.width);
    for (const std::uint16_t pixel : shades.pixels) {
        digest.add(pixel);
    }
    settings.file = fmt::format("{}-{:08x}.png", job.name(), digest.value() >> 32);

    Imported imported = levelOn(std::move(shades), settings, job.options);
    imported.size = {elevation.width, 1, elevation.depth};
    imported.cells = std::ssize(elevation.samples) - gaps;
    imported.warnings.insert(imported.warnings.end(), warnings.begin(), warnings.end());
    return imported;
}

Imported importInPlace(Heightmap heightmap, const ImportJob& job) {
    if (isStream(job.path)) {
        throw ReadError("", Text::tr("a level refers to its heightmap by name, so that must be a file and not a pipe"));
    }
    if (!isUtf8(job.path.filename().string())) {
        throw ReadError("",
                        Text::tr("a level cannot refer to this heightmap, because its name is not UTF-8; rename it"));
    }
    return levelOn(std::move(heightmap), {.file = canonical(absolute(job.path).parent_path()) / job.path.filename()},
                   job.options);
}

} // namespace corbel
