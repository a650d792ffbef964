#include "engine/io/native/things/contents_writer.h"

#include "engine/io/base/paths.h"
#include "engine/io/native/parts/part_records.h"
#include "engine/io/native/records/material_records.h"
#include "engine/io/native/records/record_writers.h"
#include "engine/io/native/things/entity_records.h"
#include "engine/io/native/things/link_records.h"
#include "engine/level/things/copies.h"

namespace corbel {

ContentsWriter::ContentsWriter(Level level, std::filesystem::path path)
    : level_(std::move(level)), path_(std::move(path)), blocks_(level_.buildings.nextId()) {
    unlinkAlteredCopies(level_);
    const DamageMap& damage = *level_.damage;
    level_.blocks.forEach([&](const Block& block) {
        if (level_.prefabs.empty() || level_.buildings.placementOf(block.kind.building) == nullptr) {
            blocks_.at(block.kind.building).add(block, damage);
        }
    });
}

JsonLine& ContentsWriter::addPlacement(JsonLine& line, const Placement& placement) const {
    const GridMove move = placement.move.then({});
    line.add("prefab", level_.prefabs[placement.prefab].name);
    if (move.frame.isWorld()) {
        line.add("at", toMetres(move.offset));
    } else {
        addFrame(line, move.frame).add("shift", toMetres(move.offset));
    }
    if (move.quarterTurns != 0) {
        line.add("turn", move.quarterTurns);
    }
    return move.mirrorAxis ? line.raw("mirror", "true") : line;
}

std::string ContentsWriter::prefabText(const Prefab& prefab) const {
    if (!prefab.file.empty()) {
        return JsonLine()
            .add("name", prefab.name)
            .add("file", nameForPathIn(path_, prefab.file))
            .text(prefab.unknownFields);
    }
    JsonBlock text(4);
    addBlocks(text.raw("name", jsonText(prefab.name)), prefab.own.blocks.blocks(), {}, level_);
    text.list("buildings", prefab.parts, [&](const Placement& part) {
        JsonLine line;
        return addPlacement(line, part).text();
    });
    text.list("entities", prefab.own.entities,
              [&](const Entity& entity) { return entityText(entity, level_.materials, path_); });
    return text.list("links", prefab.own.links, linkText).finish(prefab.unknownFields);
}

void ContentsWriter::addDefinitions(JsonBlock& file) const {
    file.list("materials", level_.materials.own(),
              [&](const Material& material) { return materialText(material, path_); });
    file.list("entityTypes", *level_.entityTypes, entityTypeText);
    file.list("prefabs", level_.prefabs.ids(), [&](PrefabId id) { return prefabText(level_.prefabs[id]); });
}

void ContentsWriter::addFirstBuilding(JsonBlock& file) {
    addBlocks(file, blocks_[0], *level_.damage, level_);
}

std::string ContentsWriter::buildingText(BuildingId id) {
    const Building& building = level_.buildings[id];
    const auto addFlags = [&](auto& text) {
        if (!building.folder.empty()) {
            text.raw("folder", jsonText(building.folder));
        }
        for (const auto& [key, isSet] :
             {std::pair{"hidden", building.isHidden}, {"locked", building.isLocked}, {"loose", building.isLoose}}) {
            if (isSet) {
                text.raw(key, "true");
            }
        }
    };
    if (building.copyOf) {
        JsonLine line;
        addFlags(addPlacement(line.add("name", building.name), *building.copyOf));
        return line.text(setAsideIn(building.unknownFields, {"turn", "mirror", "shift"}));
    }
    JsonBlock text(4);
    addFlags(text.raw("name", jsonText(building.name)));
    return addBlocks(text, blocks_[id], *level_.damage, level_, {}, building.frame).finish(building.unknownFields);
}

void ContentsWriter::addBuildings(JsonBlock& file, BuildingId first) {
    // A building without blocks stays for as long as a condition or some rubble names it.
    std::set<std::string> named;
    const auto noteName = [&](const Condition& condition) {
        if (condition.building) {
            named.insert(foldName(*condition.building));
        }
    };
    level_.forEachCondition(noteName);
    level_.entities.forEach([&](EntityId, const Entity& entity) { noteName(entity.when.value_or(Condition())); });
    std::set<BuildingId> origins;
    for (const KeptRubble& rubble : *level_.rubble) {
        std::ranges::for_each(rubble.blocks, [&](const Block& block) { origins.insert(block.kind.building); });
    }
    std::vector<BuildingId> listed = level_.buildings.ids();
    std::erase_if(listed, [&](BuildingId id) {
        const Building& building = level_.buildings[id];
        return id < first || (blocks_[id].empty() && !building.isKeptEmpty && !building.copyOf &&
                              !origins.contains(id) && !named.contains(foldName(building.name)));
    });
    file.list("buildings", listed, [&](BuildingId id) { return buildingText(id); });
}

void ContentsWriter::addThings(JsonBlock& file) const {
    const auto isOwn = [](const auto& thing) { return !thing.owner; };
    file.list("entities", level_.entities.idsWhere(isOwn),
              [&](EntityId id) { return entityText(level_.entities[id], level_.materials, path_); });
    file.list("links", level_.links.idsWhere(isOwn), [&](LinkId id) { return linkText(level_.links[id]); });
}

} // namespace corbel
