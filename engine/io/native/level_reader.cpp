#include "engine/io/native/level_reader.h"

#include "engine/core/text.h"
#include "engine/io/base/files.h"
#include "engine/io/base/paths.h"
#include "engine/io/base/read_error.h"
#include "engine/io/base/text_encoding.h"
#include "engine/io/native/building_file.h"
#include "engine/io/native/comments/comment_reader.h"
#include "engine/io/native/heightmap_reader.h"
#include "engine/io/native/records/block_records.h"
#include "engine/io/native/records/challenge_records.h"
#include "engine/io/native/records/crack_records.h"
#include "engine/io/native/records/scenario_reader.h"
#include "engine/io/native/records/terrain_records.h"
#include "engine/io/native/rubble_records.h"
#include "engine/io/native/things/contents_reader.h"

#include "engine/io/native/migration.h"
#include "engine/io/native/parts/tie_records.h"
#include <nlohmann/json.hpp>

namespace corbel {
namespace {

class LevelReader {
public:
    explicit LevelReader(std::filesystem::path path) : path_(std::move(path)) {}

    LoadedLevel read(std::string text, Progress* progress) {
        if (trimmed(text).empty()) {
            throw ReadError("", Text::tr("the file is empty; a level needs at least a format and a version"));
        }
        const Migration migration(text);
        const auto takeMigrated = [&](std::span<const JsonStep> path, const Json& item) {
            return take(path, item, migration);
        };
        Json tree = parseJson(text, takeMigrated, progress, findComments(text));
        std::string().swap(text);
        migration.applyToLevel(tree, warnings_);

        const Field root(tree);
        Record record(root);
        checkFormat(record, levelFormatName);
        deferred_.raise();
        if (const auto rules = record.optional("rules")) {
            if (const std::optional<std::string> retirement = retirementOfRules(rules->text())) {
                rules->refuse(*retirement);
            }
            level_.rules = static_cast<Rules>(rules->choice(rulesNames));
        }
        if (const auto detail = record.optional("detail")) {
            level_.detail = detail->number(limits::minDetail, limits::maxDetail);
        }
        if (const auto spawn = record.optional("spawn")) {
            level_.spawn = readSpawn(*spawn, warnings_);
        }
        const BuildingLoader load = prefabLoaderFor(path_);
        ContentsReader contents(level_, records_, path_, load, warnings_);
        contents.readBuildings(record);
        readAllRubble(record);
        contents.readThings(record);
        if (const auto kept = record.optional("kept")) {
            level_.keptRun.edit() = readKeptRun(*kept, level_.blocks, warnings_);
        }
        if (const auto environment = record.optional("environment")) {
            level_.environment = readEnvironment(*environment, warnings_);
        }
        record.forEachItem("scenarios", [&](const Field& item) { addScenario(item); });
        if (const auto challenge = record.optional("challenge")) {
            level_.challenge = readChallenge(*challenge, level_, warnings_);
        }
        if (const auto terrain = record.optional("terrain")) {
            readTerrain(*terrain);
        }
        record.forEachItem("ties", limits::ties, [&](const Field& item) {
            level_.ties.edit().push_back(readTie(item, level_.materials, warnings_));
        });
        const std::optional<Field> cracks = record.optional("cracks");
        level_.unknownFields.edit().level = record.unknownFields(warnings_);

        if (cracks) {
            level_.joints = readCracks(*cracks, level_.blocks, true);
        }
        readRubbleCracks(record);

        return {std::move(level_), warnings_.about(path_.string())};
    }

private:
    /// Once the rubble has its blocks.
    void readRubbleCracks(Record& file) {
        std::size_t index = 0;
        file.forEachItem("rubble", [&](const Field& item) {
            Record record(item);
            if (const std::optional<Field> cracks = record.optional("cracks")) {
                KeptRubble& rubble = level_.rubble.edit()[index];
                rubble.joints = readCracks(*cracks, BlockGrid(rubble.blocks), false);
            }
            ++index;
        });
    }

    bool take(std::span<const JsonStep> path, const Json& taken, const Migration& migration) {
        const bool isBlock = path.size() == 4 && path[1].inArray && path[2].is("blocks") &&
                             (path[0].is("buildings") || path[0].is("rubble"));
        const bool isEdit = path.size() == 3 && path[0].is("terrain") && path[1].is("edits");
        if (!isBlock && !isEdit) {
            return false;
        }
        const std::optional<Json> migrated = migration.ofItem(path, taken);
        const Json& item = migrated ? *migrated : taken;
        deferred_.attempt([&] {
            const Field field(item, path);
            if (isEdit) {
                takeEdit(field);
            } else if (path[0].is("rubble") && item.contains("building")) {
                // The building that it names may come later in the file.
                blocksWithOrigins_.emplace_back(std::vector(path.begin(), path.end()), item);
            } else {
                const auto list = path[0].is("rubble") ? BlockRecords::List::Rubble : BlockRecords::List::Buildings;
                records_.add(list, path[1].index, path[3].index, field, warnings_);
            }
        });
        return true;
    }

    TerrainEdit readTerrainEdit(const Field& field) {
        Record record(field);
        TerrainEdit edit = readEdit(record, static_cast<EditOp>(record.required("op").choice(editOpNames)));
        edit.unknownFields = record.unknownFields(warnings_);
        pathPoints_ += edit.path.points().size();
        if (pathPoints_ > limits::pathPointsInAll) {
            field.refuse(Text::tr("more than the limit of {0} points in all paths", limits::pathPointsInAll));
        }
        return edit;
    }

    void takeEdit(const Field& field) {
        if (std::ssize(edits_) == limits::edits) {
            field.refuse(Text::tr("more than the limit of {0} edits", limits::edits));
        }
        edits_.push_back(readTerrainEdit(field));
    }

    void readAllRubble(Record& file) {
        std::vector<BuildingId> origins;
        file.forEachItem("rubble", [&](const Field& item) {
            Record record(item);
            records_.addBeamsAndParts(BlockRecords::List::Rubble, origins.size(), record, {}, warnings_,
                                      &level_.buildings);
            level_.rubble.edit().push_back(readRubble(item, level_, origins.emplace_back(), warnings_));
        });
        for (const auto& [path, json] : blocksWithOrigins_) {
            records_.add(BlockRecords::List::Rubble, path[1].index, path[3].index, Field(json, path), warnings_,
                         &level_.buildings);
        }
        records_.resolveMaterials(level_.materials);
        records_.fillRubble(level_.rubble.edit(), origins);
        level_.unknownFields.edit().blockNotes = records_.notes();
    }

    void addScenario(const Field& field) {
        Scenario scenario = readScenario(
            field, level_, path_, limits::blocks - std::max(records_.blockCount(), level_.blocks.size()), warnings_);
        level_.scenarios.edit().push_back(std::move(scenario));
    }

    /// Version 0.1 wrote paths relative to the name that a level was saved by, so that place counts too.
    [[nodiscard]] std::filesystem::path locate(const std::string& name) const {
        const std::filesystem::path real = (realFolderOf(path_) / name).lexically_normal();
        const std::filesystem::path byName = (std::filesystem::absolute(path_).parent_path() / name).lexically_normal();
        std::error_code missing;
        return !exists(real, missing) && exists(byName, missing) ? byName : real;
    }

    void readHeightmapSettings(Record& record, GeneratorSettings& settings) const {
        if (const auto spacing = record.optional("spacing")) {
            settings.spacing = spacing->number(limits::minFigure, limits::worldRadius);
        }
        if (const auto heights = record.optional("heights")) {
            heights->requireSize(2);
            for (std::size_t i = 0; i < 2; ++i) {
                settings.heights[i] = heights->item(i).number(limits::worldBottom, limits::worldTop);
            }
        }
        const Field file = record.required("file");
        settings.file = locate(file.text()).string();
        Result<Heightmap> heightmap = loadHeightmap(settings.file);
        if (!heightmap) {
            file.refuse(heightmap.error().text());
        }
        settings.heightmap = std::make_shared<Heightmap>(std::move(*heightmap));
    }

    void readTerrain(const Field& field) {
        Record record(field);
        GeneratorSettings settings;
        if (const auto generator = record.optional("generator")) {
            settings.kind = static_cast<GeneratorKind>(generator->choice(generatorNames));
        }
        if (const auto seed = record.optional("seed")) {
            settings.seed = seed->wholeNumber(-(1LL << 53), 1LL << 53);
        }
        if (settings.kind == GeneratorKind::Heightmap) {
            readHeightmapSettings(record, settings);
        }
        // They were taken while parsing. This only checks that they were in a list.
        record.forEachItem("edits", [](const Field&) {});
        level_.terrain = Terrain(settings);
        readLandscape(record, level_.terrain, warnings_);
        level_.unknownFields.edit().terrain = record.unknownFields(warnings_);
        for (TerrainEdit& edit : edits_) {
            level_.terrain.add(std::move(edit));
        }
    }

    std::filesystem::path path_;
    Level level_;
    BlockRecords records_;
    std::deque<TerrainEdit> edits_;
    std::deque<std::pair<std::vector<JsonStep>, Json>> blocksWithOrigins_;
    std::size_t pathPoints_ = 0;
    FieldWarnings warnings_;
    DeferredReadError deferred_;
};

} // namespace

Result<LoadedLevel> parseLevel(std::string bytes, const std::filesystem::path& path, Progress* progress) {
    return catchReadError(path.string(),
                          [&] { return LevelReader(path).read(decodeText(std::move(bytes)), progress); });
}

Result<LoadedLevel> loadLevel(const std::filesystem::path& path, Progress* progress) {
    return readFile(path).and_then([&](std::string bytes) { return parseLevel(std::move(bytes), path, progress); });
}

} // namespace corbel
