#include "engine/io/native/things/prefab_reader.h"

#include "engine/io/base/input_log.h"
#include "engine/io/base/paths.h"
#include "engine/io/native/parts/part_records.h"
#include "engine/io/native/records/record_readers.h"
#include "engine/io/native/things/entity_records.h"
#include "engine/io/native/things/form_records.h"
#include "engine/io/native/things/link_records.h"
#include "engine/level/things/adoption.h"
#include "engine/level/things/copies.h"

namespace corbel {

namespace {

bool isCopyRecord(const Field& field) {
    return Record(field).optional("prefab").has_value();
}

} // namespace

void PrefabReader::collectBlocks(const Field& list) {
    constexpr BlockRecords::List kind = BlockRecords::List::Prefabs;
    const auto collect = [&](const Field& field, std::size_t owner, bool isMember) {
        std::size_t index = 0;
        Record record(field);
        record.forEachItem("blocks", [&](const Field& block) { blocks_.add(kind, owner, index++, block, warnings_); });
        blocks_.addBeamsAndParts(kind, owner, record, isMember ? readFrame(record) : Frame(), warnings_);
    };
    std::size_t nextMember = list.size();
    list.forEachItem([&](const Field& field) {
        collect(field, firstMembers_.size(), false);
        firstMembers_.push_back(nextMember);
        Record(field).forEachItem("buildings", [&](const Field& item) {
            if (!isCopyRecord(item)) {
                blocks_.setPath(kind, nextMember, item.path());
                collect(item, nextMember++, true);
            }
        });
    });
}

void PrefabReader::read(const Field& list) {
    list.forEachItem([&](const Field& field) {
        const Field name = Record(field).required("name");
        if (trimmed(name.text()).empty()) {
            name.refuseAsNot(Text::tr("a name"));
        }
        if (!ids_.try_emplace(foldName(name.text()), level_.prefabs.nextId()).second) {
            name.refuse(
                Text::tr("there already is a prefab named {0}; give this one another name", quote(name.text())));
        }
        level_.prefabs.add({.name = name.text()});
    });
    for (const PrefabId id : level_.prefabs.ids()) {
        readPrefab(id, list);
    }
}

Placement PrefabReader::readPlacement(Record& record, const Frame& within) {
    const Field name = record.required("prefab");
    const auto found = ids_.find(foldName(name.text()));
    if (found == ids_.end()) {
        std::vector<std::string_view> names;
        level_.prefabs.forEach([&](PrefabId, const Prefab& prefab) { names.emplace_back(prefab.name); });
        name.refuse(names.empty() ? Text::tr("there is no prefab {0}; this file has none", quote(name.text()))
                                  : unknownNameMessage(name.text(), names));
    }
    Placement placement{found->second};
    const Frame frame = readFrame(record, within);
    const Box room = Box::around(Vec3(0), Vec3(2 * limits::worldRadius));
    if (const std::optional<Field> shift = record.optional("shift")) {
        placement.move.offset =
            readCell(*shift, Box::around(Vec3(0), {limits::worldRadius, limits::worldTop, limits::worldRadius}));
        placement.move.frame = frame;
    } else if (frame == Frame{toMetres(cellAt(frame.at))} && room.contains(frame.at)) {
        placement.move.offset = cellAt(frame.at);
    } else {
        placement.move.frame = frame;
    }
    if (const std::optional<Field> turn = record.optional("turn")) {
        placement.move.quarterTurns = static_cast<int>(turn->wholeNumber(-4, 4) & 3);
    }
    if (const std::optional<Field> mirror = record.optional("mirror"); mirror && mirror->boolean()) {
        placement.move.mirrorAxis = 0;
    }
    return placement;
}

void PrefabReader::reserve(const Placement& placement, const Field& place) {
    const Assembly& whole = level_.prefabs[placement.prefab].whole;
    reservedBlocks_ += whole.blocks.size();
    reservedEntities_ += whole.entities.size();
    reservedLinks_ += whole.links.size();
    if (blocks_.blockCount() + reservedBlocks_ > limits::blocks) {
        place.refuse(Text::tr("this takes the level past the limit of {0} blocks", limits::blocks));
    }
    if (level_.entities.size() + reservedEntities_ > limits::entities ||
        level_.links.size() + reservedLinks_ > limits::links) {
        place.refuse(Text::tr("this takes the level past the limit of {0} entities or {1} links", limits::entities,
                              limits::links));
    }
}

void PrefabReader::deepen(PrefabId id, std::size_t depth, const Field& place) {
    if (depth > limits::prefabNesting) {
        place.refuse(Text::tr("prefabs lie within each other more than {0} deep", limits::prefabNesting));
    }
    depths_[id] = std::max(depths_[id], depth);
}

Assembly PrefabReader::loadFile(PrefabId id, const Field& file) {
    const Result<Level> building = load_(pathNamedIn(path_, file.text())).and_then([&](const LoadedLevel& read) {
        deepen(id, read.prefabDepth, file);
        for (const Problem& warning : read.warnings) {
            warnings_.noteOnce(warning.text(), file.path(), warning.text());
        }
        Level own = read.level;
        for (const BuildingId part : read.hasOwners ? std::vector<BuildingId>() : own.buildings.ids()) {
            own.buildings.edit(part).isLoose = false;
            own.buildings.edit(part).owner.reset();
        }
        return withMaterials(own, level_.materials);
    });
    if (!building) {
        file.refuse(building.error().text());
    }
    building->entities.forEach([&](EntityId, const Entity& entity) {
        if (const std::optional<std::string> misfit = misfitOf(entity, *level_.entityTypes)) {
            file.refuse(*misfit);
        }
    });
    level_.materials = building->materials;
    return assemblyOf(*building);
}

Member PrefabReader::readMember(Record& record) {
    const std::optional<Field> name = record.optional("name");
    const std::optional<Field> loose = record.optional("loose");
    for (const std::string_view owned : {"buildings", "entities", "links"}) {
        if (const std::optional<Field> list = record.optional(owned)) {
            list->refuse(Text::tr("a building within a prefab owns nothing; give this to the prefab"));
        }
    }
    return {name ? name->text() : "", loose && loose->boolean(), record.unknownFields(warnings_)};
}

void PrefabReader::addMember(const Field& field, std::size_t owner, Assembly& own) {
    Record record(field);
    for (const std::string_view taken : {"blocks", "beams", "parts", "prefab"}) {
        record.optional(taken);
    }
    blocks_.fillPrefab(owner, own.members.size() + 1, readFrame(record), own.blocks);
    own.members.push_back(readMember(record));
}

void PrefabReader::addPart(const Field& field, const Field& list, Prefab& prefab) {
    Record record(field);
    const Placement part = readPlacement(record);
    if (std::ranges::count(open_, part.prefab) > 0) {
        field.refuse(
            Text::tr("the prefab {0} contains itself; remove this copy", quote(level_.prefabs[part.prefab].name)));
    }
    // This bounds the recursion, before the part's own depth is known.
    deepen(open_.front(), open_.size(), field);
    const Member member = readMember(record);
    if (!member.unknownFields.empty()) {
        field.refuse(Text::tr(
            "a copy within a prefab has only a name, loose, and the fields that say which prefab it is, and where"));
    }
    const PrefabPart added{part, member == Member() ? std::nullopt : std::optional(member)};
    readPrefab(part.prefab, list);
    deepen(open_.back(), depthOf(part.prefab) + 1, field);
    reserve(part, field);
    const Assembly contents = added.contentsOf(level_.prefabs[part.prefab].whole);
    if (!Box::around(Vec3(0), Vec3(limits::worldRadius)).contains(toMetres(part.move.offset)) ||
        !prefab.whole.add(contents, part.move)) {
        field.refuse(Text::tr("this copy of {0} overlaps other blocks of its prefab, or is too far from them",
                              quote(level_.prefabs[part.prefab].name)));
    }
    prefab.parts.push_back(added);
}

void PrefabReader::readPrefab(PrefabId id, const Field& list) {
    if (!depths_.try_emplace(id, 0).second) {
        return;
    }
    open_.push_back(id);
    const Field field = list.item(id);
    Record record(field);
    Prefab prefab{.name = record.required("name").text()};
    const std::optional<Field> file = record.optional("file");
    const std::array contents{record.optional("blocks"), record.optional("buildings"), record.optional("entities"),
                              record.optional("links"),  record.optional("beams"),     record.optional("parts")};
    if (file && std::ranges::any_of(contents, [](const std::optional<Field>& part) { return part.has_value(); })) {
        field.refuse(Text::tr("a prefab has either a file or its own contents"));
    }
    if (const std::optional<Field> other = record.optional("prefab")) {
        other->refuse(foldName(other->text()) == foldName(prefab.name)
                          ? Text::tr("the prefab {0} contains itself; remove this copy", quote(prefab.name))
                          : Text::tr("copies within a prefab go in its list of buildings"));
    }
    prefab.file = file ? pathNamedIn(path_, file->text()) : "";
    prefab.own = file ? loadFile(id, *file) : Assembly{.forms = readForms(record, {}, {}, level_.materials, warnings_)};
    blocks_.fillPrefab(id, 0, {}, prefab.own.blocks);
    Record lists(field);
    std::size_t member = firstMembers_[id];
    lists.forEachItem("buildings", [&](const Field& item) {
        if (!isCopyRecord(item)) {
            addMember(item, member++, prefab.own);
        }
    });
    lists.forEachItem("entities", limits::entities, [&](const Field& item) {
        prefab.own.entities.push_back(readEntity(item, level_, path_, warnings_));
    });
    prefab.whole = prefab.own;
    lists.forEachItem("buildings", [&](const Field& item) {
        if (isCopyRecord(item)) {
            addPart(item, list, prefab);
        }
    });

    const Level blocks = levelOf(prefab.whole);
    const HostFinder hosts(blocks);
    lists.forEachItem("links", limits::links,
                      [&](const Field& item) { prefab.own.links.push_back(readLink(item, hosts, warnings_)); });
    if (!file) {
        prefab.whole.links.insert(prefab.whole.links.begin(), prefab.own.links.begin(), prefab.own.links.end());
    }
    prefab.unknownFields = record.unknownFields(warnings_);
    level_.prefabs.edit(id) = std::move(prefab);
    if (file) {
        reserve({id}, *file);
    }
    open_.pop_back();
}

} // namespace corbel
