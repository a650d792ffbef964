#include "engine/io/native/level_writer.h"

#include "engine/core/text.h"
#include "engine/io/base/atomic_file.h"
#include "engine/io/base/paths.h"
#include "engine/io/base/read_error.h"
#include "engine/io/json/json_text.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/records/condition_records.h"
#include "engine/io/native/records/crack_records.h"
#include "engine/io/native/records/record_writers.h"
#include "engine/io/native/versions.h"
#include <set>

namespace corbel {
namespace {

template <class Enum, std::size_t Size>
std::string_view nameIn(const std::array<std::string_view, Size>& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

void addBrush(JsonLine& line, const TerrainEdit& edit) {
    line.add("at", edit.at);
    if (edit.box) {
        line.add("box", *edit.box);
    } else {
        line.add("radius", edit.radius);
    }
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
    if (!scenario.conditions.empty()) {
        std::vector<std::string> lines(scenario.conditions.size());
        std::ranges::transform(scenario.conditions, lines.begin(), conditionText);
        line.raw("where", jsonLines(lines, 6));
    }
    return line.text();
}

std::string heightmapNameIn(const std::filesystem::path& path, const GeneratorSettings& settings) {
    return std::filesystem::path(settings.file).lexically_proximate(realFolderOf(path));
}

/// Refuses a place from which the saved level could not reach its heightmap.
Result<void> checkHeightmap(const GeneratorSettings& settings, const std::filesystem::path& path) {
    if (settings.kind != GeneratorKind::Heightmap) {
        return {};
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
    explicit LevelWriter(const Level& level) : level_(level), version_(versionFor(level)) {}

    [[nodiscard]] std::string write(const std::filesystem::path& path) const {
        JsonBlock file(0);
        file.raw("format", jsonText(levelFormatName)).raw("version", std::to_string(version_));
        file.raw("rules", jsonText(nameIn(rulesNames, level_.rules))).raw("terrain", terrainText(path));
        if (const std::optional<Spawn>& spawn = level_.spawn) {
            file.raw("spawn", JsonLine().add("at", spawn->at).add("yaw", spawn->yaw).text(spawn->unknownFields));
        }
        file.list("materials", level_.materials.own(), materialText);

        addBuildings(file);
        addCracks(file, level_.joints);
        file.list("rubble", *level_.rubble, [&](const KeptRubble& rubble) {
            JsonBlock text(4);
            text.raw("position", jsonText(rubble.pose.position)).raw("rotation", jsonText(rubble.pose.rotation));
            addCracks(addBlocks(text, rubble.blocks, rubble.damage, level_), rubble.joints);
            return text.finish(apartFrom("cracks", rubble.unknownFields));
        });
        file.list("scenarios", *level_.scenarios, [&](const Scenario& scenario) { return scenarioText(scenario); });
        return file.finish(apartFrom("cracks", level_.unknownFields->level)) + "\n";
    }

private:
    /// `name` is a field that version 2 adds to the record.
    [[nodiscard]] std::string apartFrom(const std::string& name, const std::string& unknownFields) const {
        return version_ >= 2 ? withoutName(unknownFields, name) : unknownFields;
    }

    void addBuildings(JsonBlock& file) const {
        std::vector<std::vector<Block>> blocks(level_.buildings.nextId());
        level_.blocks.forEach([&](const Block& block) { blocks.at(block.kind.building).push_back(block); });
        std::vector<BuildingId> listed = level_.buildings.ids();
        // A file whose conditions named a building that it left out would not open.
        std::set<std::string> named;
        for (const Scenario& scenario : *level_.scenarios) {
            for (const Condition& condition : scenario.conditions) {
                if (condition.building) {
                    named.insert(foldName(*condition.building));
                }
            }
        }
        std::erase_if(listed, [&](BuildingId id) {
            const Building& building = level_.buildings[id];
            return blocks[id].empty() && !building.isKeptEmpty && !named.contains(foldName(building.name));
        });
        file.list("buildings", listed, [&](BuildingId id) {
            const Building& building = level_.buildings[id];
            JsonBlock text(4);
            text.raw("name", jsonText(building.name));
            for (const auto& [key, isSet] :
                 {std::pair{"hidden", building.isHidden}, {"locked", building.isLocked}, {"loose", building.isLoose}}) {
                if (isSet) {
                    text.raw(key, "true");
                }
            }
            return addBlocks(text, std::move(blocks[id]), *level_.damage, level_)
                .finish(apartFrom("loose", building.unknownFields));
        });
    }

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
            addBrush(line.add("op", nameIn(editOpNames, edit.op)), edit);
            return line.text(edit.unknownFields);
        });
        return text.finish(level_.unknownFields->terrain);
    }

    void addOperation(JsonLine& line, const Action::Operation& operation) const {
        if (const auto* breaking = std::get_if<BreakAction>(&operation)) {
            line.add("do", "break").add("at", breaking->at);
            if (breaking->to) {
                line.add("to", *breaking->to);
            }
        } else if (const auto* run = std::get_if<BlockRun>(&operation)) {
            addRun(line.add("do", "place"), *run, level_.materials);
        } else if (const auto* edit = std::get_if<TerrainEdit>(&operation)) {
            addBrush(line.add("do", nameIn(editOpNames, edit->op)), *edit);
        } else if (const auto* blast = std::get_if<BlastAction>(&operation)) {
            line.add("do", "blast").add("at", blast->at).add("radius", blast->radius).add("strength", blast->strength);
            if (blast->crater > 0) {
                line.add("crater", blast->crater);
            }
        } else if (const auto* chisel = std::get_if<ChiselAction>(&operation)) {
            addShape(line.add("do", "chisel").add("at", chisel->at), chisel->shape);
        } else if (const auto* thrown = std::get_if<ThrowAction>(&operation)) {
            addKind(line.add("do", "throw").add("at", thrown->at).add("velocity", thrown->velocity), thrown->kind,
                    level_.materials);
        }
    }

    [[nodiscard]] std::string scenarioText(const Scenario& scenario) const {
        JsonBlock text(4);
        text.raw("name", jsonText(scenario.name)).raw("frames", std::to_string(scenario.frames));
        text.list("actions", scenario.actions, [&](const Action& action) {
            JsonLine line;
            addOperation(line.add("frame", action.frame), action.operation);
            const bool isBlast = std::holds_alternative<BlastAction>(action.operation);
            return line.text(isBlast ? apartFrom("crater", action.unknownFields) : action.unknownFields);
        });
        if (scenario.expectsAnything()) {
            text.raw("expect", expectText(scenario));
        }
        return text.finish(scenario.unknownFields);
    }

    const Level& level_;
    int version_;
};

} // namespace

std::string levelText(const Level& level, const std::filesystem::path& path) {
    return LevelWriter(level).write(path);
}

Result<void> saveLevel(const Level& level, const std::filesystem::path& path, Progress* progress) {
    if (Result<void> reachable = checkHeightmap(level.terrain.settings(), path); !reachable) {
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
