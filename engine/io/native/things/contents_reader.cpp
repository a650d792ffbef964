#include "engine/io/native/things/contents_reader.h"

#include "engine/io/json/json_text.h"
#include "engine/io/native/parts/part_records.h"
#include "engine/io/native/records/material_records.h"
#include "engine/io/native/things/entity_records.h"
#include "engine/io/native/things/link_records.h"
#include "engine/level/things/copies.h"

namespace corbel {

void ContentsReader::collectBlocks(const Field& list, BlockRecords::List kind, std::size_t firstOwner) {
    std::size_t owner = firstOwner;
    list.forEachItem([&](const Field& field) {
        std::size_t index = 0;
        Record record(field);
        record.forEachItem("blocks", [&](const Field& block) { blocks_.add(kind, owner, index++, block, warnings_); });
        blocks_.addBeamsAndParts(kind, owner++, record,
                                 kind == BlockRecords::List::Buildings ? readFrame(record) : Frame(), warnings_);
    });
}

void ContentsReader::addBuilding(const Field& field) {
    Record record(field);
    const std::optional<Field> name = record.optional("name");
    for (const std::string_view taken : {"blocks", "beams", "parts"}) {
        record.optional(taken);
    }
    const auto flag = [&](std::string_view key) {
        const std::optional<Field> value = record.optional(key);
        return value && value->boolean();
    };
    Building building{name ? name->text() : "", flag("hidden"), flag("locked"),
                      !blocks_.hasBlocksIn(level_.buildings.nextId())};
    building.isLoose = flag("loose");
    if (const std::optional<Field> folder = record.optional("folder")) {
        building.folder = folder->text();
    }
    if (const std::optional<Field> prefab = field.member("prefab"); prefab && !prefab->isNull()) {
        if (!std::exchange(building.isKeptEmpty, false)) {
            field.refuse(Text::tr("a building has either a prefab or blocks of its own"));
        }
        building.copyOf = prefabs_.readPlacement(record);
        prefabs_.reserve(*building.copyOf, field);
    } else {
        record.optional("prefab");
        building.frame = readFrame(record);
    }
    building.unknownFields = record.unknownFields(warnings_);
    level_.buildings.add(std::move(building));
}

void ContentsReader::fillCopies(const Field& list, BuildingId first) {
    for (BuildingId id = first; id < level_.buildings.nextId(); ++id) {
        const Placement* placement = level_.buildings.placementOf(id);
        if (placement == nullptr) {
            continue;
        }
        const Assembly& whole = level_.prefabs[placement->prefab].whole;
        const auto isInWorld = [&](const Entity& entity) {
            return worldBounds.contains(placement->move.point(entity.at));
        };
        if (!insideWorld(placement->move(whole.blocks.cells())) || !std::ranges::all_of(whole.entities, isInWorld)) {
            list.item(id - first).refuse(Text::tr("this copy reaches past the world's edge"));
        }
        if (const std::optional<Block> obstacle = fillCopy(level_, id)) {
            list.item(id - first)
                .refuse(Text::tr("this copy overlaps the block at {0} of the building {1}; move one",
                                 jsonText(obstacle->box().min), quote(level_.buildings[obstacle->kind.building].name)));
        }
    }
}

void ContentsReader::readBuildings(Record& file) {
    level_.materials = readMaterials(file, path_, warnings_);
    const BuildingId first = level_.buildings.nextId();
    const std::optional<Field> buildings = file.optional("buildings");
    const std::optional<Field> prefabs = file.optional("prefabs");
    if (buildings) {
        collectBlocks(*buildings, BlockRecords::List::Buildings, first);
    }
    if (prefabs) {
        Record(file.field()).forEachItem("prefabs", limits::prefabs, [](const Field&) {});
        collectBlocks(*prefabs, BlockRecords::List::Prefabs, 0);
    }
    blocks_.resolveMaterials(level_.materials);
    level_.entityTypes = Shared(readEntityTypes(file, warnings_));
    if (prefabs) {
        prefabs_.read(*prefabs);
    }
    if (buildings) {
        buildings->forEachItem([&](const Field& item) { addBuilding(item); });
    }
    level_.unknownFields.edit().blockNotes = blocks_.notes();
    blocks_.fillStanding(level_);
    if (buildings) {
        fillCopies(*buildings, first);
    }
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

void ContentsReader::readThings(Record& file) {
    EntityId id = level_.entities.nextId();
    file.forEachItem("entities", limits::entities - level_.entities.size(),
                     [&](const Field& item) { level_.entities.add(readEntity(item, level_, path_, warnings_)); });
    Record(file.field()).forEachItem("entities", [&](const Field& item) {
        if (const Entity& entity = level_.entities[id++]; entity.kind() == EntityKind::Trigger) {
            warnOfUnknownNames(item, entity);
        }
    });
    const HostFinder hosts(level_);
    file.forEachItem("links", limits::links - level_.links.size(),
                     [&](const Field& item) { level_.links.add(readLink(item, hosts, warnings_)); });
}

} // namespace corbel
