#include "engine/edits/blueprint.h"

#include "engine/edits/building_sizes.h"
#include "engine/edits/frames/framing.h"
#include "engine/edits/thing_bounds.h"
#include "engine/edits/thing_edits.h"
#include "engine/level/things/adoption.h"
#include "engine/level/things/copies.h"

namespace corbel {
namespace {

/// Whole metres from the lowest corner, so that its blocks line up with others wherever it is put.
Cell originOf(const BlockGrid& blocks, const std::set<ObjectRef>& objects, const Level& level) {
    const IntBox cells =
        blocks.empty() ? cellsReachedBy(boundsOf(objects, level).grown(-markerRadius)) : blocks.cells();
    return cells.min + cells.size() / 4 * Int3(2, 0, 2);
}

/// With only the materials and the types that it uses. One of the level's own that has the name of a built-in one keeps
/// that name.
Level standingAlone(Level blueprint, const Level& level) {
    blueprint.materials = level.materials;
    MaterialTable shadowing;
    for (MaterialId id = Glass; id < BuiltInMaterialCount; ++id) {
        if (level.materials.isShadowed(id)) {
            shadowing.add(level.materials[level.materials.find(level.materials[id].name).value_or(id)]);
        }
    }
    for (const EntityType& type : *level.entityTypes) {
        if (!blueprint.entities
                 .idsWhere([&](const Entity& entity) { return foldName(entity.type) == foldName(type.name); })
                 .empty()) {
            blueprint.entityTypes.edit().push_back(type);
        }
    }
    return withMaterials(blueprint, shadowing).value();
}

class BlueprintPlacer {
public:
    BlueprintPlacer(const Level& level, const Level& blueprint, const PieceSet& rubble)
        : blueprint_(blueprint), rubble_(rubble), edit_{level} {
        edit_.level.materials = blueprint.materials;
        for (const EntityType& type : *blueprint.entityTypes) {
            std::vector<EntityType> types = *edit_.level.entityTypes;
            types.push_back(type);
            // Entities that the level has may already use that name, and otherwise.
            const auto misfits = [&](const Entity& entity) { return misfitOf(entity, types).has_value(); };
            if (findEntityType(*edit_.level.entityTypes, type.name) == nullptr && types.size() <= limits::entityTypes &&
                level.entities.idsWhere(misfits).empty()) {
                edit_.level.entityTypes = Shared(std::move(types));
            }
        }
    }

    Result<BlockEdit> run(std::span<const GridMove> moves) {
        Result<void> done = placePlain(0, moves);
        const std::optional<BuildingId> first = ids_[0];
        for (const GridMove& move : moves) {
            ids_ = {{0, first}};
            for (const BuildingId id : blueprint_.buildings.ids() | std::views::drop(1)) {
                // A reflection may find its place taken by the original.
                if (const Result<void> placed = done ? placePart(id, move) : done; &move == moves.data()) {
                    done = placed;
                }
            }
            for (const auto& [id, placed] : ids_) {
                if (id > 0 && placed) {
                    edit_.level.buildings.edit(*placed).owner = ownerFor(blueprint_.buildings[id].owner);
                }
            }
            done = done.and_then([&] { return placeThings(move); });
        }
        return done.map([&] { return std::move(edit_); });
    }

private:
    [[nodiscard]] std::optional<BuildingId> ownerFor(std::optional<BuildingId> owner) const {
        const auto found = ids_.find(owner.value_or(0));
        return found != ids_.end() ? found->second : std::nullopt;
    }

    Result<void> placePlain(BuildingId id, std::span<const GridMove> moves) {
        const Building& building = blueprint_.buildings[id];
        const std::vector<BlockRun> own = mergeIntoRuns(
            blueprint_.blocks.ofKinds([&](const BlockKind& kind) { return kind.building == id; }).blocks());
        std::vector<BlockRun> runs;
        FormList forms;
        for (const GridMove& move : moves) {
            std::ranges::transform(own, std::back_inserter(runs), move);
            FormList moved = building.forms.moved(move);
            std::ranges::move(moved.found, std::back_inserter(forms.found));
            std::ranges::move(moved.records, std::back_inserter(forms.records));
        }
        const std::string name = id > 0 && building.name.empty() ? Text::tr("Building {0}", 1) : building.name;
        if (runs.empty()) {
            const auto isOutermost = [](const Building& other) { return !other.owner; };
            const bool isGroup = id > 0 || (!name.empty() && blueprint_.buildings.idsWhere(isOutermost).size() > 2);
            ids_[id] = isGroup ? std::optional(edit_.level.addBuilding(name)) : std::nullopt;
            return {};
        }
        return placeBlocks(edit_.level, runs, rubble_, name).map([&](BlockEdit placed) {
            edit_.level = std::move(placed.level);
            if (!name.empty()) {
                Building& added = edit_.level.buildings.edit(ids_[id].emplace(edit_.level.buildings.nextId() - 1));
                added.isLoose = building.isLoose;
                added.forms = std::move(forms);
                added.frame = movedFrame(building.frame, moves[0]);
            }
            if (id > 0) {
                placed.added.forEach([&](const Block& block) { edit_.added.insert(block); });
            } else {
                edit_.added = placed.added;
            }
        });
    }

    Result<void> placePart(BuildingId id, const GridMove& move) {
        const Building& part = blueprint_.buildings[id];
        if (!part.copyOf) {
            return part.member > 0 ? Result<void>() : placePlain(id, {&move, 1});
        }
        const Prefab& prefab = blueprint_.prefabs[part.copyOf->prefab];
        const GridMove placing = part.copyOf->move.then(move);
        Level level = edit_.level;
        std::optional<std::string> obstacle =
            limitPassedBy(placing(prefab.whole.blocks.cells()), prefab.whole.blocks.size(), level.blocks);
        prefab.whole.blocks.forEach([&](const Block& block) {
            obstacle = obstacle ? obstacle : obstacleTo(placing(block), level.blocks, rubble_);
        });
        for (const Entity& entity : prefab.whole.entities) {
            obstacle = obstacle ? obstacle : misfitOf(entity, *level.entityTypes);
        }
        if (obstacle || level.prefabs.size() >= limits::prefabs) {
            return failure("", obstacle.value_or(Text::tr("A level holds at most {0} prefabs", limits::prefabs)));
        }
        const BuildingId copy = level.addBuilding(part.name);
        ids_[id] = copy;
        level.buildings.edit(copy).isLoose = part.isLoose;
        level.buildings.edit(copy).copyOf = {adoptPrefab(level, prefab.name, prefab.whole), placing};
        fillCopy(level, copy);
        std::ranges::for_each(level.blocks.changesSince(edit_.level.blocks).added,
                              [&](const Block& block) { edit_.added.insert(block); });
        edit_.level = std::move(level);
        return {};
    }

    Result<void> placeThings(const GridMove& move) {
        const auto placed = [&](const auto& thing) {
            auto moved = thing.moved(move);
            moved.owner = ownerFor(thing.owner);
            return moved;
        };
        Result<void> done;
        blueprint_.entities.forEach([&](EntityId, const Entity& entity) {
            done = done && !entity.copy ? addEntity(placed(entity), edit_) : done;
        });
        blueprint_.links.forEach(
            [&](LinkId, const Link& link) { done = done && !link.copy ? addLink(placed(link), edit_) : done; });
        return done;
    }

    const Level& blueprint_;
    const PieceSet& rubble_;
    BlockEdit edit_;
    std::map<BuildingId, std::optional<BuildingId>> ids_; ///< what the blueprint's buildings have become in this move
};

/// Adds a building for each whole one that keeps its own. Returns those, and the one that is the blueprint's first.
std::map<BuildingId, BuildingId> takeBuildings(const std::vector<BuildingId>& whole, const BuildingList& buildings,
                                               const GridMove& move, Level& blueprint) {
    const std::vector<BuildingId> outermost = outermostOf(whole, buildings);
    std::set<BuildingId> owners;
    std::ranges::for_each(whole, [&](BuildingId id) { owners.insert(buildings[id].owner.value_or(noBuilding)); });
    blueprint.buildings.add({outermost.size() == 1 ? buildings[outermost[0]].name : ""});
    std::map<BuildingId, BuildingId> ids;
    for (const BuildingId id : whole) {
        const Building& building = buildings[id];
        const bool isPlain = !building.isLoose && !building.copyOf && std::ranges::binary_search(outermost, id);
        if (isPlain && outermost.size() == 1) {
            ids[id] = 0;
        } else if (!isPlain || owners.contains(id) || !building.forms.empty()) {
            ids[id] = blueprint.buildings.add({.name = building.name, .isLoose = building.isLoose});
        }
    }
    for (const auto& [id, own] : ids) {
        const Building& building = buildings[id];
        Building& taken = blueprint.buildings.edit(own);
        taken.forms = building.forms.moved(move);
        if (building.owner && ids.contains(*building.owner)) {
            taken.owner = ids[*building.owner];
            taken.member = building.member;
        }
        if (building.copyOf) {
            taken.copyOf = {building.copyOf->prefab, building.copyOf->move.then(move)};
            std::ranges::transform(building.members, std::back_inserter(taken.members),
                                   [&](BuildingId member) { return ids.at(member); });
        }
    }
    return ids;
}

/// Moves the things that go with a selection out of `rest`, into a prefab's contents.
void takeThings(const Selection& selection, const Level& level, const GridMove& back, Assembly& contents, Level& rest) {
    const auto taken = [&](const auto& thing) {
        auto own = thing.moved(back);
        own.copy = own.owner = std::nullopt;
        return own;
    };
    const Cargo cargo(selection, level);
    for (const EntityId id : cargo.entities) {
        contents.entities.push_back(taken(level.entities[id]));
        rest.entities.remove(id);
    }
    for (const auto& [id, isCarried] : cargo.links) {
        if (isCarried[0] && isCarried[1]) {
            contents.links.push_back(taken(level.links[id]));
            rest.links.remove(id);
        }
    }
}

} // namespace

Level blueprintOf(const Selection& chosen, const Level& level) {
    const Selection selection = chosen.withOwned(level);
    const BlockGrid& blocks = selection.blocks;
    const GridMove move{-originOf(blocks, selection.objects, level)};
    Level blueprint{.prefabs = level.prefabs};
    std::map<BuildingId, BuildingId> parts =
        takeBuildings(wholeBuildingsIn(blocks, level), level.buildings, move, blueprint);
    const auto partOf = [&](std::optional<BuildingId> id) {
        return id && parts.contains(*id) ? std::optional(parts[*id]) : std::nullopt;
    };
    blocks.forEach([&](Block block) {
        block.kind.building = partOf(block.kind.building).value_or(0);
        blueprint.blocks.insert(move(block));
    });
    const auto take = [&](const auto& thing, auto& list) {
        auto moved = thing.moved(move);
        moved.copy = partOf(thing.copy);
        moved.owner = partOf(thing.owner);
        list.add(std::move(moved));
    };
    const Cargo cargo(selection, level);
    std::ranges::for_each(cargo.entities, [&](EntityId id) { take(level.entities[id], blueprint.entities); });
    for (const auto& [id, isCarried] : cargo.links) {
        if (isCarried[0] && isCarried[1]) {
            take(level.links[id], blueprint.links);
        }
    }
    return standingAlone(std::move(blueprint), level);
}

Level linkedBlueprint(const Prefab& prefab, const Level& level) {
    Level blueprint;
    blueprint.buildings.add({prefab.name});
    const PrefabId id = blueprint.prefabs.add(Prefab::of(prefab.name, prefab.whole));
    fillCopy(blueprint, blueprint.buildings.add({.name = prefab.name, .copyOf = Placement{id}}));
    return standingAlone(std::move(blueprint), level);
}

Level linkedBlueprint(const Level& blueprint) {
    // The copy of a lone loose thing is loose itself.
    if (const std::vector<BuildingId> ids = blueprint.buildings.ids();
        ids.size() == 2 && blueprint.buildings[ids[1]].isLoose && BuildingSizes(blueprint.blocks)[0] == 0) {
        Level fixed = blueprint;
        fixed.buildings.edit(ids[1]) = {};
        Level linked = linkedBlueprint(fixed);
        linked.buildings.edit(1).isLoose = true;
        return linked;
    }
    return linkedBlueprint(Prefab::of(blueprint.buildings[0].name, assemblyOf(blueprint)), blueprint);
}

Result<BlockEdit> placeBlueprint(const Level& level, const Level& blueprint, std::span<const GridMove> moves,
                                 const PieceSet& rubble) {
    return BlueprintPlacer(level, blueprint, rubble).run(moves);
}

Result<BlockEdit> makePrefab(const Level& level, const Selection& chosen, const std::string& name) {
    const Selection selection = chosen.withOwned(level);
    if (selection.blocks.empty() || level.prefabs.size() >= limits::prefabs) {
        return failure("", selection.blocks.empty() ? Text::tr("A prefab needs blocks; select some")
                                                    : Text::tr("A level holds at most {0} prefabs", limits::prefabs));
    }
    // The prefab lies on the world's grid, and its copy takes the frame.
    const Frame frame = mainFrameOf(selection.blocks);
    const GridMove placing{.offset = originOf(GridMove{.frame = frame.inverse()}(selection.blocks), {}, level),
                           .frame = frame};
    const GridMove back = placing.inverse();
    BlockEdit edit = eraseBlocks(level, selection.blocks);
    const std::vector<BuildingId> whole = wholeBuildingsIn(selection.blocks, level);
    const std::vector<BuildingId> outermost = outermostOf(whole, level.buildings);
    const BuildingSizes sizes(selection.blocks);
    const auto isElsewhere = [&](BuildingId id) {
        return sizes[id] > 0 && !level.buildings.isWithin(id, outermost[0]);
    };
    const bool isOne = outermost.size() == 1 && std::ranges::none_of(level.buildings.ids(), isElsewhere);
    Assembly contents{.forms = isOne ? level.buildings[outermost[0]].forms.moved(back) : FormList()};
    std::vector<BuildingId> places(level.buildings.nextId());
    for (const BuildingId id : whole) {
        const Building& building = level.buildings[id];
        const bool isOutermost = std::ranges::binary_search(outermost, id);
        if (sizes[id] > 0 && (!isOutermost || (building.isLoose && !isOne))) {
            contents.members.push_back({building.name, building.isLoose});
            places[id] = contents.members.size();
        }
    }
    selection.blocks.forEach([&](Block block) {
        block.kind.building = places[block.kind.building];
        contents.blocks.insert(back(block));
    });
    takeThings(selection, level, back, contents, edit.level);
    unlinkCopies(edit.level, copiesAmong(selection.blocks, level));
    const BuildingId copy = isOne ? outermost[0] : edit.level.addBuilding(name);
    edit.level.buildings.edit(copy).copyOf = {adoptPrefab(edit.level, name, contents), placing};
    fillCopy(edit.level, copy);
    edit.added = edit.level.blocks.ofKinds(
        [&](const BlockKind& kind) { return edit.level.buildings.copyHolding(kind.building) == copy; });
    return edit;
}

} // namespace corbel
