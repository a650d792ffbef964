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
        for (BuildingId id = 1; id < blueprint_.buildings.nextId(); ++id) {
            done = done.and_then([&] { return placePart(id, moves[0]); });
            // A reflection may find its place taken by the original.
            for (const GridMove& move : moves.subspan(done ? 1 : moves.size())) {
                std::ignore = placePart(id, move);
            }
        }
        for (const GridMove& move : moves) {
            done = done.and_then([&] { return placeThings(move); });
        }
        return done.map([&] { return std::move(edit_); });
    }

private:
    Result<void> placePlain(BuildingId id, std::span<const GridMove> moves) {
        const std::vector<BlockRun> own = mergeIntoRuns(
            blueprint_.blocks.ofKinds([&](const BlockKind& kind) { return kind.building == id; }).blocks());
        std::vector<BlockRun> runs;
        for (const GridMove& move : moves) {
            std::ranges::transform(own, std::back_inserter(runs), move);
        }
        if (runs.empty()) {
            return {};
        }
        const Building& building = blueprint_.buildings[id];
        const std::string name = id > 0 && building.name.empty() ? Text::tr("Building {0}", 1) : building.name;
        return placeBlocks(edit_.level, runs, rubble_, name).map([&](BlockEdit placed) {
            edit_.level = std::move(placed.level);
            if (id > 0) {
                edit_.level.buildings.edit(edit_.level.buildings.nextId() - 1).isLoose = building.isLoose;
                placed.added.forEach([&](const Block& block) { edit_.added.insert(block); });
            } else {
                edit_.added = placed.added;
            }
        });
    }

    Result<void> placePart(BuildingId id, const GridMove& move) {
        const Building& part = blueprint_.buildings[id];
        if (!part.copyOf) {
            return placePlain(id, {&move, 1});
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
        level.buildings.edit(copy).isLoose = part.isLoose;
        level.buildings.edit(copy).copyOf = {adoptPrefab(level, prefab.name, prefab.whole), placing};
        fillCopy(level, copy);
        std::ranges::for_each(level.blocks.changesSince(edit_.level.blocks).added,
                              [&](const Block& block) { edit_.added.insert(block); });
        edit_.level = std::move(level);
        return {};
    }

    Result<void> placeThings(const GridMove& move) {
        Result<void> done;
        blueprint_.entities.forEach([&](EntityId, const Entity& entity) {
            done = done && !entity.owner ? addEntity(entity.moved(move), edit_) : done;
        });
        blueprint_.links.forEach(
            [&](LinkId, const Link& link) { done = done && !link.owner ? addLink(link.moved(move), edit_) : done; });
        return done;
    }

    const Level& blueprint_;
    const PieceSet& rubble_;
    BlockEdit edit_;
};

} // namespace

Level blueprintOf(const BlockGrid& blocks, const Level& level, const std::set<ObjectRef>& objects) {
    const GridMove move{-originOf(blocks, objects, level)};
    const std::vector<BuildingId> whole = wholeBuildingsIn(blocks, level);
    Level blueprint{.prefabs = level.prefabs};
    blueprint.buildings.add({whole.size() == 1 ? level.buildings[whole[0]].name : ""});
    std::map<BuildingId, BuildingId> parts;
    for (const BuildingId id : whole) {
        if (const Building& building = level.buildings[id]; building.isLoose || building.copyOf) {
            parts[id] = blueprint.buildings.add({.name = building.name, .isLoose = building.isLoose});
            if (building.copyOf) {
                blueprint.buildings.edit(parts[id]).copyOf = {building.copyOf->prefab,
                                                              building.copyOf->move.then(move)};
            }
        }
    }
    const auto partOf = [&](std::optional<BuildingId> id) {
        return id && parts.contains(*id) ? std::optional(parts[*id]) : std::nullopt;
    };
    blocks.forEach([&](Block block) {
        block.kind.building = partOf(block.kind.building).value_or(0);
        blueprint.blocks.insert(move(block));
    });
    const auto take = [&](const auto& thing, auto& list) {
        auto moved = thing.moved(move);
        moved.owner = partOf(thing.owner);
        list.add(std::move(moved));
    };
    const Cargo cargo({blocks, objects}, level);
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
    return linkedBlueprint(Prefab::of(blueprint.buildings[0].name, assemblyOf(blueprint)), blueprint);
}

Result<BlockEdit> placeBlueprint(const Level& level, const Level& blueprint, std::span<const GridMove> moves,
                                 const PieceSet& rubble) {
    return BlueprintPlacer(level, blueprint, rubble).run(moves);
}

Result<BlockEdit> makePrefab(const Level& level, const Selection& selection, const std::string& name) {
    if (selection.blocks.empty() || level.prefabs.size() >= limits::prefabs) {
        return failure("", selection.blocks.empty() ? Text::tr("A prefab needs blocks; select some")
                                                    : Text::tr("A level holds at most {0} prefabs", limits::prefabs));
    }
    // The prefab lies on the world's grid, and its copy takes the frame.
    const Frame frame = commonFrameOf(selection.blocks).value_or(Frame());
    const GridMove placing{.offset = originOf(GridMove{.frame = frame.inverse()}(selection.blocks), {}, level),
                           .frame = frame};
    const GridMove back = placing.inverse();
    BlockEdit edit = eraseBlocks(level, selection.blocks);
    Assembly contents;
    std::set<BuildingId> sources;
    selection.blocks.forEach([&](Block block) {
        sources.insert(std::exchange(block.kind.building, 0));
        contents.blocks.insert(back(block));
    });
    const Cargo cargo(selection, level);
    for (const EntityId id : cargo.entities) {
        contents.entities.emplace_back(level.entities[id].moved(back)).owner.reset();
        edit.level.entities.remove(id);
    }
    for (const auto& [id, isCarried] : cargo.links) {
        if (isCarried[0] && isCarried[1]) {
            contents.links.emplace_back(level.links[id].moved(back)).owner.reset();
            edit.level.links.remove(id);
        }
    }
    unlinkCopies(edit.level, sources);
    const std::vector<BuildingId> whole = wholeBuildingsIn(selection.blocks, level);
    const BuildingId copy = sources.size() == 1 && whole.size() == 1 ? whole[0] : edit.level.addBuilding(name);
    edit.level.buildings.edit(copy).copyOf = {adoptPrefab(edit.level, name, contents), placing};
    fillCopy(edit.level, copy);
    edit.added = edit.level.blocks.ofKinds([&](const BlockKind& kind) { return kind.building == copy; });
    return edit;
}

} // namespace corbel
