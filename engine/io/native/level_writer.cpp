#include "engine/io/native/level_writer.h"

#include "engine/core/text.h"
#include "engine/io/base/atomic_file.h"
#include "engine/io/base/files.h"
#include "engine/io/base/input_log.h"
#include "engine/io/base/paths.h"
#include "engine/io/base/read_error.h"
#include "engine/io/json/json_text.h"
#include "engine/io/native/heightmap_reader.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/migration.h"
#include "engine/io/native/parts/tie_records.h"
#include "engine/io/native/png_writer.h"
#include "engine/io/native/records/action_records.h"
#include "engine/io/native/records/challenge_records.h"
#include "engine/io/native/records/condition_records.h"
#include "engine/io/native/records/crack_records.h"
#include "engine/io/native/records/record_writers.h"
#include "engine/io/native/records/terrain_records.h"
#include "engine/io/native/rubble_records.h"
#include "engine/io/native/things/contents_writer.h"
#include <set>

namespace corbel {
namespace {

template <class Enum, std::size_t Size>
std::string_view nameIn(const std::array<std::string_view, Size>& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

std::string expectText(const Scenario& scenario) {
    JsonLine line;
    for (const auto& [count, range] : scenario.expectations) {
        std::string value = "null";
        if (range) {
            value = range->least == range->most ? std::to_string(range->least)
                                                : fmt::format("[{}, {}]", range->least, range->most);
        }
        line.raw(nameIn(countNames, count), value);
    }
    if (scenario.expectedHash) {
        line.add("hash", *scenario.expectedHash);
    }
    if (scenario.expectedHash && scenario.hashRevision) {
        line.add("physics", *scenario.hashRevision);
    }
    if (!scenario.conditions.empty()) {
        std::vector<std::string> lines(scenario.conditions.size());
        std::ranges::transform(scenario.conditions, lines.begin(), conditionText);
        line.raw("where", jsonLines(lines, 6));
    }
    return line.text();
}

std::string heightmapNameIn(const std::filesystem::path& path, const GeneratorSettings& settings) {
    return (realFolderOf(path) / settings.file).lexically_proximate(realFolderOf(path));
}

/// Writes a heightmap that has no file yet, and refuses a place from which the saved level could not reach one that
/// has.
Result<void> provideHeightmap(const GeneratorSettings& settings, const std::filesystem::path& path) {
    if (settings.kind != GeneratorKind::Heightmap) {
        return {};
    }
    if (std::filesystem::path(settings.file).is_relative() && !settings.file.empty()) {
        const std::filesystem::path beside = realFolderOf(path) / settings.file;
        std::error_code missing;
        if (exists(beside, missing) && loadHeightmap(beside)) {
            return {};
        }
        // Its name holds a digest of its pixels, so a file of that name is a damaged copy.
        InputLog::release(beside);
        return writeFile(beside, heightmapPng(*settings.heightmap));
    }
    if (isSameFile(path, settings.file)) {
        return failure(path, Text::tr("this is the level's own heightmap; choose another name"));
    }
    if (!isUtf8(heightmapNameIn(path, settings))) {
        return failure(
            path,
            Text::tr(
                "a level cannot refer to {0}, because that name is not UTF-8; rename it, or save the level beside it",
                settings.file));
    }
    return {};
}

class LevelWriter {
public:
    explicit LevelWriter(const Level& level) : level_(level) {}

    [[nodiscard]] std::string write(const std::filesystem::path& path) const {
        JsonBlock file(0);
        file.raw("format", jsonText(levelFormatName)).raw("version", std::to_string(formatVersion));
        file.raw("rules", jsonText(nameIn(rulesNames, level_.rules)));
        if (level_.detail != 1) {
            file.raw("detail", jsonText(level_.detail));
        }
        file.raw("terrain", terrainText(path));
        if (const std::optional<Spawn>& spawn = level_.spawn) {
            file.raw("spawn", JsonLine().add("at", spawn->at).add("yaw", spawn->yaw).text(spawn->unknownFields));
        }
        if (level_.environment != Environment()) {
            file.raw("environment", environmentText(level_.environment));
        }
        if (level_.challenge) {
            file.raw("challenge", challengeText(*level_.challenge, level_));
        }
        ContentsWriter contents(level_, path);
        contents.addDefinitions(file);
        contents.addBuildings(file);
        contents.addThings(file);
        addCracks(file, level_.joints, level_.blocks);
        file.list("rubble", *level_.rubble, [&](const KeptRubble& rubble) { return rubbleText(rubble, level_); });
        file.list("ties", *level_.ties, [&](const KeptTie& tie) { return tieText(tie, level_.materials); });
        if (const KeptRun* run = level_.runToResume()) {
            file.raw("kept", keptRunText(*run, level_.blocks));
        }
        file.list("scenarios", *level_.scenarios,
                  [&](const Scenario& scenario) { return scenarioText(scenario, path); });
        return file.finish(level_.unknownFields->level) + "\n";
    }

private:
    [[nodiscard]] std::string terrainText(const std::filesystem::path& path) const {
        const GeneratorSettings& settings = level_.terrain.settings();
        JsonBlock text(2);
        text.raw("generator", jsonText(nameIn(generatorNames, settings.kind)))
            .raw("seed", std::to_string(settings.seed));
        if (settings.kind == GeneratorKind::Heightmap) {
            text.raw("file", jsonText(heightmapNameIn(path, settings)));
            text.raw("spacing", jsonText(settings.spacing));
            text.raw("heights", fmt::format("[{}, {}]", settings.heights[0], settings.heights[1]));
        }
        text.list("edits", level_.terrain.edits(), [](const TerrainEdit& edit) {
            JsonLine line;
            addEdit(line.add("op", nameIn(editOpNames, edit.op)), edit);
            return line.text(edit.unknownFields);
        });
        addLandscape(text, level_.terrain);
        return text.finish(level_.unknownFields->terrain);
    }

    [[nodiscard]] std::string scenarioText(const Scenario& scenario, const std::filesystem::path& path) const {
        JsonBlock text(4);
        text.raw("name", jsonText(scenario.name)).raw("frames", std::to_string(scenario.frames));
        text.list("actions", scenario.actions,
                  [&](const Action& action) { return actionText(action, level_.materials, path); });
        if (scenario.expectsAnything()) {
            text.raw("expect", expectText(scenario));
        }
        return text.finish(scenario.unknownFields);
    }

    const Level& level_;
};

} // namespace

std::string levelText(const Level& level, const std::filesystem::path& path, Comments comments) {
    return restoreComments(LevelWriter(level).write(path), comments);
}

Result<void> saveLevel(const Level& level, const std::filesystem::path& path, Progress* progress) {
    if (Result<void> reachable = provideHeightmap(level.terrain.settings(), path); !reachable) {
        return reachable;
    }
    const std::string text = levelText(level, path);
    if (text.size() > limits::fileBytes) {
        return failure(path,
                       Text::tr("the file would be larger than the limit of 1 GiB, and could not be opened again"));
    }
    constexpr std::size_t slice = 1 << 20;
    AtomicFile file(path);
    const auto writeSlices = [&] {
        for (std::size_t written = 0; written < text.size(); written += slice) {
            reportProgress(progress, static_cast<double>(written) / static_cast<double>(text.size()));
            file.write(std::string_view(text).substr(written, slice));
        }
        return &file;
    };
    return catchReadError(path, writeSlices).and_then(&AtomicFile::commit);
}

} // namespace corbel
