#include "engine/io/formats/import.h"
#include "engine/io/formats/vox/vox_export.h"

#include "engine/io/formats/mesh/mtl_reader.h"
#include "engine/io/native/building_file.h"
#include "engine/io/native/forcing/accelerogram_reader.h"
#include "engine/io/native/heightmap_reader.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"

#include <zlib.h>

#include <fstream>
#include <iostream>
#include <unistd.h>

namespace corbel {
namespace {

/// Larger levels are only read, since writing them would slow the search.
constexpr std::int64_t maxRewritten = 3000;

void require(bool holds, std::string_view what) {
    if (!holds) {
        std::cerr << what << "\n";
        std::abort();
    }
}

bool isSmall(const Level& level) {
    std::int64_t blocks = level.blocks.size();
    for (const KeptRubble& rubble : *level.rubble) {
        blocks += std::ssize(rubble.blocks);
    }
    return blocks <= maxRewritten;
}

/// What is read must be written in a form that reads back the same.
template <class Parse, class Write>
void checkText(std::string_view bytes, const Parse& parse, const Write& write) {
    const Result<LoadedLevel> read = parse(std::string(bytes), "fuzz", nullptr);
    require(read || !read.error().cause.empty(), "a refusal has no cause");
    if (read && isSmall(read->level)) {
        const std::string text = write(read->level);
        const Result<LoadedLevel> again = parse(text, "fuzz", nullptr);
        require(again && write(again->level) == text, "what was written does not read back the same");
    }
}

/// Returns the level, if it is small enough to go on with.
std::optional<Level> checkImport(std::string_view bytes, const char* name, const ImportOptions& options = {}) {
    const Result<Imported> imported = importBytes({bytes, name, options});
    require(imported || !imported.error().cause.empty(), "a refusal has no cause");
    if (!imported || !isSmall(imported->level)) {
        return std::nullopt;
    }
    const Level& level = imported->level;
    require(level.blocks.empty() || parseLevel(levelText(level), "fuzz"), "an import does not open again");
    require(std::isfinite(level.terrain.generator().column(-20'000, 1).height), "a height is no number");
    return level;
}

void checkVox(std::string_view bytes) {
    if (const std::optional<Level> level = checkImport(bytes, "fuzz.vox"); level && !level->blocks.empty()) {
        const Result<Imported> again =
            voxOf(*level).and_then([](const std::string& file) { return importBytes({file, "fuzz.vox"}); });
        require(!again || again->level.blocks.size() >= level->blocks.size(), "an export loses blocks");
    }
}

void checkMtl(std::string_view bytes) {
    const std::string name = fmt::format("fuzz-{}.mtl", getpid());
    std::ofstream(name, std::ios::binary) << bytes;
    std::vector<std::string> warnings;
    std::ignore =
        catchReadError(name, [&] { return readMtlLooks(std::array<std::string, 1>{"a"}, {name}, "", warnings); });
}

/// Mends a PNG's checksums, which would else stop every changed file at its first chunk.
std::string withChecksums(std::string png) {
    for (std::size_t start = 8; png.starts_with("\x89PNG") && start + 12 <= png.size();) {
        std::size_t length = 0;
        for (const char byte : png.substr(start, 4)) {
            length = length << 8 | static_cast<unsigned char>(byte);
        }
        const std::size_t end = start + 8 + length;
        for (std::size_t index = 0; index < 4 && end + 4 <= png.size(); ++index) {
            png[end + index] = static_cast<char>(
                crc32_z(0, reinterpret_cast<const Bytef*>(&png[start + 4]), length + 4) >> (24 - 8 * index));
        }
        start = end + 4;
    }
    return png;
}

void checkRecord(std::string_view bytes) {
    if (const Result<Accelerogram> record = parseAccelerogram(std::string(bytes), "fuzz.at2")) {
        require(record->peak() <= limits::quakePeak * gravity && record->seconds() <= limits::quakeSeconds,
                "a record is past a limit");
    }
}

void checkHeightmap(std::string_view bytes) {
    for (const char* name : {"fuzz.png", "fuzz.r16"}) {
        if (Result<Heightmap> map = parseHeightmap(bytes, name)) {
            require(std::ssize(map->pixels) == std::int64_t{map->width} * map->depth, "a heightmap has the wrong size");
            const Terrain terrain(
                {.kind = GeneratorKind::Heightmap, .heightmap = std::make_shared<Heightmap>(std::move(*map))});
            require(std::isfinite(terrain.generator().column(-20'000, 1).height), "a height is no number");
        }
    }
}

} // namespace
} // namespace corbel

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace corbel;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const std::string_view reader = CORBEL_READER;
    if (reader == "level") {
        checkText(bytes, parseLevel, [](const Level& level) { return levelText(level, "fuzz"); });
    } else if (reader == "building") {
        checkText(bytes, parseBuilding, [](const Level& level) { return buildingText(level); });
    } else if (reader == "vox") {
        checkVox(bytes);
    } else if (reader == "minecraft") {
        checkImport(bytes, "fuzz.schem");
    } else if (reader == "ifc") {
        checkImport(bytes, "fuzz.ifc");
    } else if (reader == "mesh") {
        for (const char* name : {"fuzz.obj", "fuzz.stl", "fuzz.ply", "fuzz.gltf"}) {
            checkImport(bytes, name, {.height = 2, .fills = size % 2 == 0});
        }
        checkMtl(bytes);
    } else if (reader == "elevation") {
        for (const char* name : {"fuzz.tif", "N57E011.hgt", "N57E011.hgt.zip", "fuzz.r32"}) {
            checkImport(bytes, name);
        }
    } else if (reader == "record") {
        checkRecord(bytes);
    } else {
        checkHeightmap(withChecksums(std::string(bytes)));
    }
    return 0;
}
