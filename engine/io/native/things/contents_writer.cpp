#include "engine/io/native/things/contents_writer.h"

#include "engine/io/base/paths.h"
#include "engine/io/native/parts/part_records.h"
#include "engine/io/native/records/material_records.h"
#include "engine/io/native/records/record_writers.h"
#include "engine/io/native/things/entity_records.h"
#include "engine/io/native/things/form_records.h"
#include "engine/io/native/things/link_records.h"
#include "engine/level/things/copies.h"

namespace corbel {

namespace {

template <class Lists>
std::span<const std::uint32_t> ownedBy(const Lists& lists, std::optional<BuildingId> owner) {
    const auto found = lists.find(owner);
    return found != lists.end() ? found->second : std::span<const std::uint32_t>();
}

template <class Text>
Text& addFlags(Text& text, const Building& building) {
    if (!building.folder.empty()) {
        text.raw("folder", jsonText(building.folder));
    }
    for (const auto& [key, isSet] :
         {std::pair{"hidden", building.isHidden}, {"locked", building.isLocked}, {"loose", building.isLoose}}) {
        if (isSet) {
            text.raw(key, "true");
        }
    }
    return text;
}

Frame frameOfCopy(const Placement& placement) {
    return placement.move.frame.isWorld() ? Frame{toMetres(placement.move.offset)} : placement.move.frame;
}

} // namespace

ContentsWriter::ContentsWriter(Level level, std::filesystem::path path)
    : level_(std::move(level)), path_(std::move(path)), blocks_(level_.buildings.nextId()) {
    unlinkAlteredCopies(level_);
    const DamageMap& damage = *level_.damage;
    level_.blocks.forEach([&](const Block& block) {
        if (level_.prefabs.empty() || !level_.buildings.copyHolding(block.kind.building)) {
            blocks_.at(block.kind.building).add(block, damage);
        }
    });
    const auto sort = [](const auto& things, ByOwner<std::uint32_t>& lists) {
        things.forEach([&](std::uint32_t id, const auto& thing) {
            if (!thing.copy) {
                lists[thing.owner].push_back(id);
            }
        });
    };
    sort(level_.entities, entities_);
    sort(level_.links, links_);
}

template <class Text>
Text& ContentsWriter::addPlacement(Text& text, const Placement& placement, const Frame& within) const {
    const GridMove move = placement.move.then({});
    text.raw("prefab", jsonText(level_.prefabs[placement.prefab].name));
    if (move.frame.isWorld() && within.isWorld()) {
        text.raw("at", jsonText(toMetres(move.offset)));
    } else {
        addFrame(text, frameWithin(within, frameOfCopy(placement)));
    }
    if (!move.frame.isWorld()) {
        text.raw("shift", jsonText(toMetres(move.offset)));
    }
    if (move.quarterTurns != 0) {
        text.raw("turn", std::to_string(move.quarterTurns));
    }
    return move.mirrorAxis ? text.raw("mirror", "true") : text;
}

std::vector<std::string> ContentsWriter::buildingsText(const Prefab& prefab) const {
    std::vector<BlockList> blocks(prefab.own.members.size() + 1);
    prefab.own.blocks.forEach([&](const Block& block) { blocks[block.kind.building].add(block, {}); });
    std::vector<std::string> records;
    for (std::size_t index = 0; index < prefab.own.members.size(); ++index) {
        const Member& member = prefab.own.members[index];
        JsonBlock text(8);
        Framing framing;
        addFlags(text.raw("name", jsonText(member.name)), {.isLoose = member.isLoose});
        records.push_back(addBlocks(text, blocks[index + 1], {}, level_, {}, &framing).finish(member.unknownFields));
    }
    for (const auto& [placement, member] : prefab.parts) {
        JsonLine line;
        if (member) {
            addFlags(line.add("name", member->name), {.isLoose = member->isLoose});
        }
        records.push_back(addPlacement(line, placement, {}).text());
    }
    return records;
}

std::string ContentsWriter::prefabText(const Prefab& prefab) const {
    if (!prefab.file.empty()) {
        return JsonLine()
            .add("name", prefab.name)
            .add("file", nameForPathIn(path_, prefab.file))
            .text(prefab.unknownFields);
    }
    JsonBlock text(4);
    const BlockGrid own = prefab.own.blocks.ofKinds([](const BlockKind& kind) { return kind.building == 0; });
    addBlocks(text.raw("name", jsonText(prefab.name)), own.blocks(), {}, level_);
    addForms(text, prefab.own.forms, {}, {}, level_.materials)
        .list("buildings", buildingsText(prefab), std::identity());
    text.list("entities", prefab.own.entities,
              [&](const Entity& entity) { return entityText(entity, level_.materials, path_); });
    return text.list("links", prefab.own.links, [](const Link& link) { return linkText(link); })
        .finish(prefab.unknownFields);
}

void ContentsWriter::addDefinitions(JsonBlock& file) const {
    file.list("materials", level_.materials.own(),
              [&](const Material& material) { return materialText(material, path_); });
    file.list("entityTypes", *level_.entityTypes, entityTypeText);
    file.list("prefabs", level_.prefabs.ids(), [&](PrefabId id) { return prefabText(level_.prefabs[id]); });
}

void ContentsWriter::addFirstBuilding(JsonBlock& file) {
    addForms(addBlocks(file, blocks_[0], *level_.damage, level_), level_.buildings[0].forms, {}, {}, level_.materials);
}

std::string ContentsWriter::buildingText(BuildingId id, const Frame& within, int indent) const {
    const Building& building = level_.buildings[id];
    const std::string unknownFields = building.copyOf ? setAsideIn(building.unknownFields, {"turn", "mirror", "shift"})
                                                      : setAsideIn(building.unknownFields, {"forms"});
    if (building.copyOf && !buildings_.contains(id) && !entities_.contains(id) && !links_.contains(id)) {
        JsonLine line;
        return addFlags(addPlacement(line.add("name", building.name), *building.copyOf, within), building)
            .text(unknownFields);
    }
    JsonBlock text(indent);
    addFlags(text.raw("name", jsonText(building.name)), building);
    Framing framing{building.copyOf ? frameOfCopy(*building.copyOf) : building.frame, within};
    if (building.copyOf) {
        addPlacement(text, *building.copyOf, within);
    } else {
        addBlocks(text, blocks_[id], *level_.damage, level_, {}, &framing);
        addForms(text, blocks_[id].empty() ? FormList() : building.forms, framing.own, within, level_.materials);
    }
    text.list("buildings", ownedBy(buildings_, id),
              [&](BuildingId owned) { return buildingText(owned, framing.own, indent + 4); });
    return addThingsOf(text, id, framing.own).finish(unknownFields);
}

void ContentsWriter::listBuildings(BuildingId first) {
    // A building without blocks stays for as long as it owns anything, or a condition or some rubble names it.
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
    std::set<BuildingId> listed;
    level_.buildings.forEach([&](BuildingId id, const Building& building) {
        if (building.member == 0 &&
            (!blocks_[id].empty() || building.isKeptEmpty || building.copyOf || origins.contains(id) ||
             named.contains(foldName(building.name)) || entities_.contains(id) || links_.contains(id))) {
            std::ignore = level_.buildings.anyAbove(id, [&](BuildingId above) { return !listed.insert(above).second; });
        }
    });
    for (const BuildingId id : std::ranges::subrange(listed.lower_bound(first), listed.end())) {
        buildings_[level_.buildings[id].owner].push_back(id);
    }
}

void ContentsWriter::addBuildings(JsonBlock& file, BuildingId first) {
    listBuildings(first);
    file.list("buildings", ownedBy(buildings_, std::nullopt), [&](BuildingId id) { return buildingText(id, {}, 4); });
}

JsonBlock& ContentsWriter::addThingsOf(JsonBlock& text, std::optional<BuildingId> owner, const Frame& within) const {
    text.list("entities", ownedBy(entities_, owner),
              [&](EntityId id) { return entityText(level_.entities[id], level_.materials, path_, within); });
    return text.list("links", ownedBy(links_, owner), [&](LinkId id) { return linkText(level_.links[id], within); });
}

void ContentsWriter::addThings(JsonBlock& file) const {
    addThingsOf(file, std::nullopt, {});
}

} // namespace corbel
