#include "engine/io/native/building_file.h"

#include "engine/core/text.h"
#include "engine/io/base/files.h"
#include "engine/io/base/paths.h"
#include "engine/io/base/read_error.h"
#include "engine/io/base/text_encoding.h"
#include "engine/io/native/comments/comment_reader.h"
#include "engine/io/native/comments/comment_writer.h"
#include "engine/io/native/records/block_records.h"
#include "engine/io/native/records/record_writers.h"
#include "engine/io/native/things/contents_reader.h"
#include "engine/io/native/things/contents_writer.h"

#include "engine/io/native/migration.h"
#include "engine/io/native/things/form_records.h"
#include <nlohmann/json.hpp>

namespace corbel {
namespace {

LoadedLevel readBuildingFile(const std::string& text, const std::filesystem::path& path, const BuildingLoader& load,
                             Progress* progress) {
    BlockRecords records(true);
    FieldWarnings warnings;
    DeferredReadError deferred;
    const auto take = [&](std::span<const JsonStep> place, const Json& item) {
        const bool isBlock = place.size() == 2 && place[0].key == "blocks";
        if (isBlock) {
            deferred.attempt(
                [&] { records.add(BlockRecords::List::Buildings, 0, place[1].index, Field(item, place), warnings); });
        }
        return isBlock;
    };
    Json tree = parseJson(text, take, progress, findComments(text));
    const Migration migration(text);
    migration.applyToBuilding(tree);
    const Field root(tree);
    Record record(root);
    checkFormat(record, buildingFormatName);
    deferred.raise();

    Level level{.rules = migration.defaultRules()};
    const std::optional<Field> name = record.optional("name");
    level.buildings.add({.name = name ? name->text() : ""});
    record.forEachItem("blocks", [](const Field&) {});
    records.addBeamsAndParts(BlockRecords::List::Buildings, 0, record, {}, warnings);
    ContentsReader contents(level, records, path, load, warnings);
    contents.readBuildings(record);
    level.buildings.edit(0).forms = readForms(record, {}, {}, level.materials, warnings);
    contents.readThings(record);
    level.unknownFields.edit().level = record.unknownFields(warnings);
    const std::size_t depth = contents.prefabDepth();
    return {std::move(level), warnings.about(path.string()), true, depth, migration.knowsOwners()};
}

/// In a building file, all that has no other owner is the first building's.
Level withoutFirstAsOwner(Level level) {
    const auto disown = [](auto& list, const auto& set) {
        for (const std::uint32_t id : list.idsWhere([](const auto& owned) { return owned.owner == 0U; })) {
            auto owned = list[id];
            owned.owner.reset();
            set(id, std::move(owned));
        }
    };
    disown(level.buildings, [&](BuildingId id, Building building) { level.buildings.edit(id) = std::move(building); });
    disown(level.entities, [&](EntityId id, Entity entity) { level.entities.set(id, std::move(entity)); });
    disown(level.links, [&](LinkId id, Link link) { level.links.set(id, std::move(link)); });
    return level;
}

/// Files may name further files. Each is read once, however many name it.
struct PrefabFiles {
    std::vector<std::filesystem::path> open; ///< each is named by the one before
    std::map<std::filesystem::path, LoadedLevel> read;

    Result<LoadedLevel> load(const std::filesystem::path& path) {
        const std::filesystem::path real = realPathOf(path);
        if (std::ranges::count(open, real) > 0) {
            return failure(path.string(), Text::tr("this file contains itself as a prefab"));
        }
        if (open.size() > limits::prefabNesting) {
            return failure(path.string(),
                           Text::tr("prefabs lie within each other more than {0} deep", limits::prefabNesting));
        }
        if (read.contains(real)) {
            return read[real];
        }
        open.push_back(real);
        Result<LoadedLevel> level = readFile(path).and_then([&](std::string bytes) {
            const BuildingLoader further = [this](const std::filesystem::path& next) { return load(next); };
            return catchReadError(
                path.string(), [&] { return readBuildingFile(decodeText(std::move(bytes)), path, further, nullptr); });
        });
        open.pop_back();
        return level.map([&](const LoadedLevel& whole) { return read[real] = whole; });
    }
};

} // namespace

Result<LoadedLevel> parseBuilding(std::string bytes, const std::filesystem::path& path, Progress* progress) {
    return catchReadError(path.string(), [&] {
        return readBuildingFile(decodeText(std::move(bytes)), path, prefabLoaderFor(path), progress);
    });
}

std::string buildingText(const Level& building, const std::filesystem::path& path) {
    JsonBlock file(0);
    file.raw("format", jsonText(buildingFormatName)).raw("version", std::to_string(formatVersion));
    ContentsWriter contents(withoutFirstAsOwner(building), path);
    contents.addDefinitions(file.raw("name", jsonText(building.buildings[0].name)));
    contents.addFirstBuilding(file);
    contents.addBuildings(file, 1);
    contents.addThings(file);
    return restoreComments(file.finish(building.unknownFields->level) + "\n");
}

BuildingLoader prefabLoaderFor(const std::filesystem::path& path) {
    const auto files = std::make_shared<PrefabFiles>(PrefabFiles{{realPathOf(path)}});
    return [files](const std::filesystem::path& named) { return files->load(named); };
}

} // namespace corbel
