#include "engine/io/native/things/contents_reader.h"

#include "engine/io/json/json_text.h"
#include "engine/io/native/parts/part_records.h"
#include "engine/io/native/records/material_records.h"
#include "engine/io/native/things/entity_records.h"
#include "engine/io/native/things/form_records.h"
#include "engine/io/native/things/link_records.h"
#include "engine/level/things/copies.h"

namespace corbel {

void ContentsReader::visitFamily(const Entry& entry, std::size_t depth, BuildingId& nextOwned,
                                 const Visit& visit) const {
    if (depth > limits::ownerNesting) {
        entry.field.refuse(Text::tr("buildings lie within each other more than {0} deep", limits::ownerNesting));
    }
    visit(entry);
    Record record(entry.field);
    record.forEachItem("buildings", [&](const Field& item) {
        visitFamily({item, nextOwned++, entry.id, readFrame(record, entry.within)}, depth + 1, nextOwned, visit);
    });
}

void ContentsReader::forEachBuilding(const Field& file, const Visit& visit) const {
    if (const std::optional<Field> list = Record(file).optional("buildings")) {
        BuildingId id = first_;
        auto nextOwned = static_cast<BuildingId>(first_ + list->size());
        list->forEachItem([&](const Field& item) { visitFamily({item, id++}, 0, nextOwned, visit); });
    }
}

void ContentsReader::collectBlocks(const Entry& entry) {
    constexpr BlockRecords::List list = BlockRecords::List::Buildings;
    std::size_t index = 0;
    Record record(entry.field);
    record.forEachItem("blocks", [&](const Field& block) { blocks_.add(list, entry.id, index++, block, warnings_); });
    blocks_.addBeamsAndParts(list, entry.id, record, readFrame(record, entry.within), warnings_, nullptr, entry.within);
    if (entry.owner) {
        blocks_.setPath(list, entry.id, entry.field.path());
    }
    level_.buildings.add({});
}

void ContentsReader::readBuilding(const Entry& entry) {
    const Field& field = entry.field;
    Record record(field);
    const std::optional<Field> name = record.optional("name");
    for (const std::string_view taken : {"blocks", "beams", "parts", "buildings", "entities", "links"}) {
        record.optional(taken);
    }
    const auto flag = [&](std::string_view key) {
        const std::optional<Field> value = record.optional(key);
        return value && value->boolean();
    };
    Building building{name ? name->text() : "", flag("hidden"), flag("locked"), !blocks_.hasBlocksIn(entry.id)};
    building.isLoose = flag("loose");
    building.owner = entry.owner;
    if (const std::optional<Field> folder = record.optional("folder")) {
        building.folder = folder->text();
    }
    if (const std::optional<Field> prefab = field.member("prefab"); prefab && !prefab->isNull()) {
        if (!std::exchange(building.isKeptEmpty, false)) {
            field.refuse(Text::tr("a building has either a prefab or blocks of its own"));
        }
        building.copyOf = prefabs_.readPlacement(record, entry.within);
        prefabs_.reserve(*building.copyOf, field);
    } else {
        record.optional("prefab");
        building.frame = readFrame(record, entry.within);
        building.forms = readForms(record, building.frame, entry.within, level_.materials, warnings_);
    }
    building.unknownFields = record.unknownFields(warnings_);
    level_.buildings.edit(entry.id) = std::move(building);
}

void ContentsReader::fillCopy(const Entry& entry) {
    const Placement* placement = level_.buildings.placementOf(entry.id);
    if (placement == nullptr) {
        return;
    }
    const Assembly& whole = level_.prefabs[placement->prefab].whole;
    const auto isInWorld = [&](const Entity& entity) { return worldBounds.contains(placement->move.point(entity.at)); };
    if (!insideWorld(placement->move(whole.blocks.cells())) || !std::ranges::all_of(whole.entities, isInWorld)) {
        entry.field.refuse(Text::tr("this copy reaches past the world's edge"));
    }
    if (const std::optional<Block> obstacle = corbel::fillCopy(level_, entry.id)) {
        entry.field.refuse(Text::tr("this copy overlaps the block at {0} of the building {1}; move one",
                                    jsonText(obstacle->box().min),
                                    quote(level_.buildings[obstacle->kind.building].name)));
    }
}

void ContentsReader::readBuildings(Record& file) {
    level_.materials = readMaterials(file, path_, warnings_);
    first_ = level_.buildings.nextId();
    file.optional("buildings");
    const std::optional<Field> prefabs = file.optional("prefabs");
    forEachBuilding(file.field(), [this](const Entry& entry) { collectBlocks(entry); });
    if (prefabs) {
        Record(file.field()).forEachItem("prefabs", limits::prefabs, [](const Field&) {});
        prefabs_.collectBlocks(*prefabs);
    }
    blocks_.resolveMaterials(level_.materials);
    level_.entityTypes = Shared(readEntityTypes(file, warnings_));
    if (prefabs) {
        prefabs_.read(*prefabs);
    }
    forEachBuilding(file.field(), [this](const Entry& entry) { readBuilding(entry); });
    level_.unknownFields.edit().blockNotes = blocks_.notes();
    blocks_.fillStanding(level_);
    forEachBuilding(file.field(), [this](const Entry& entry) { fillCopy(entry); });
}

std::size_t ContentsReader::prefabDepth() const {
    std::size_t depth = 0;
    level_.buildings.forEach([&](BuildingId, const Building& building) {
        depth = std::max(depth, building.copyOf ? prefabs_.depthOf(building.copyOf->prefab) + 1 : 0);
    });
    return depth;
}

void ContentsReader::warnOfUnknownNames(const Field& field, const Entity& trigger) {
    const auto isMissing = [&](const std::string& zone) {
        return level_.entities.findNamed(EntityKind::Zone, zone) == nullptr;
    };
    const Condition when = trigger.when.value_or(Condition());
    std::optional<std::string> name;
    if (!trigger.text("zone").empty() && isMissing(trigger.text("zone"))) {
        name = trigger.text("zone");
    } else if (when.zone && isMissing(when.zone->name)) {
        name = when.zone->name;
    } else if (when.building && level_.buildings.idsNamed(*when.building).empty()) {
        name = when.building;
    }
    if (name) {
        warnings_.note(field.path(), Text::tr("this trigger waits for {0}, which is not there", quote(*name)));
    }
}

void ContentsReader::readThingsOf(Record& record, std::optional<BuildingId> owner, const Frame& within,
                                  const HostFinder& hosts) {
    record.forEachItem("entities", limits::entities - level_.entities.size(), [&](const Field& item) {
        Entity entity = readEntity(item, level_, path_, warnings_, within);
        entity.owner = owner;
        level_.entities.add(std::move(entity));
    });
    record.forEachItem("links", limits::links - level_.links.size(), [&](const Field& item) {
        Link link = readLink(item, hosts, warnings_, within);
        link.owner = owner;
        level_.links.add(std::move(link));
    });
}

void ContentsReader::readThings(Record& file) {
    EntityId id = level_.entities.nextId();
    const HostFinder hosts(level_);
    readThingsOf(file, std::nullopt, {}, hosts);
    forEachBuilding(file.field(), [&](const Entry& entry) {
        Record record(entry.field);
        readThingsOf(record, entry.id, readFrame(record, entry.within), hosts);
    });
    const auto checkTriggersOf = [&](const Field& holder) {
        Record(holder).forEachItem("entities", [&](const Field& item) {
            if (const Entity& entity = level_.entities[id++]; entity.kind() == EntityKind::Trigger) {
                warnOfUnknownNames(item, entity);
            }
        });
    };
    checkTriggersOf(file.field());
    forEachBuilding(file.field(), [&](const Entry& entry) { checkTriggersOf(entry.field); });
}

} // namespace corbel
