#include "engine/edits/thing_edits.h"

#include "engine/edits/building_sizes.h"
#include "engine/level/things/copies.h"
#include "engine/level/things/hosts.h"
#include "engine/level/things/ownership.h"
#include "engine/math/trigonometry.h"

namespace corbel {
namespace {

using ObjectKind = ObjectRef::Kind;

/// A thing stays with its copy. The copy of one goes with the copy of that, or if that is not copied, with the same.
template <class Thing>
Thing carried(const Thing& thing, const GridMove& move, const BlockEdit& edit) {
    Thing moved = thing.moved(move);
    for (std::optional<BuildingId>* holder : {&moved.copy, &moved.owner}) {
        if (*holder && edit.wholeBuildings.contains(**holder)) {
            *holder = edit.wholeBuildings.at(**holder);
        }
    }
    return moved;
}

/// What is taken out of its house leaves it, and what is taken into another joins that.
void changeHouses(const Level& level, const BlockGrid& blocks, BlockEdit& edit) {
    constexpr std::size_t mostRehoused = 64;
    std::vector<BuildingId> whole;
    std::ranges::copy(edit.wholeBuildings | std::views::keys, std::back_inserter(whole));
    const std::vector<BuildingId> outermost = outermostOf(whole, level.buildings);
    for (const BuildingId id : std::span(outermost).first(outermost.size() > mostRehoused ? 0 : outermost.size())) {
        const auto houseOf = [](BuildingId own, const BlockGrid& among, const Level& in) {
            const auto isOwn = [&](const BlockKind& kind) { return in.buildings.isWithin(kind.building, own); };
            return houseAround(among.ofKinds(isOwn).bounds(), in, own);
        };
        const BuildingId moved = edit.wholeBuildings.at(id);
        const std::optional<BuildingId> house = houseOf(moved, edit.added, edit.level);
        // A member cannot leave, and one that would lie too deep stays where it is.
        std::ignore =
            setOwner(edit.level, moved, house == houseOf(id, blocks, level) ? level.buildings[id].owner : house);
    }
}

Result<void> moveEntity(EntityId id, const Entity& entity, BlockEdit& edit) {
    if (!worldBounds.contains(entity.at)) {
        return failure("", Text::tr("That is past the edge of the world"));
    }
    edit.level.entities.set(id, entity);
    edit.things.insert({ObjectKind::Entity, id});
    return {};
}

} // namespace

Cargo::Cargo(const Selection& selection, const Level& level) {
    std::ranges::copy(selection.idsOf(ObjectKind::Entity), std::inserter(entities, entities.end()));
    if (selection.blocks.empty() || (level.entities.empty() && level.links.empty())) {
        return;
    }
    const HostFinder hosts(level);
    const auto isSelected = [&](const Host& host) { return !host.rubble && selection.blocks.holds(host.block); };
    const Box around = selection.blocks.bounds().grown(HostFinder::entityReach);
    for (const EntityId id : level.entities.within(around)) {
        if (const std::optional<Host> host = hosts.hostOf(level.entities[id]); host && isSelected(*host)) {
            entities.insert(id);
        }
    }
    if (const std::vector<BuildingId> whole = wholeBuildingsIn(selection.blocks, level); !whole.empty()) {
        std::ranges::copy(level.entities.idsWhere([&](const Entity& entity) {
            return holderOf(entity) && std::ranges::binary_search(whole, *holderOf(entity));
        }),
                          std::inserter(entities, entities.end()));
    }
    level.links.forEach([&](LinkId id, const Link& link) {
        const auto ends =
            around.contains(link.ends[0]) || around.contains(link.ends[1]) ? hosts.hostsOf(link) : std::nullopt;
        if (ends && std::ranges::any_of(*ends, isSelected)) {
            links[id] = {isSelected((*ends)[0]), isSelected((*ends)[1])};
        }
    });
}

Result<void> addEntity(Entity entity, BlockEdit& edit) {
    EntityList& entities = edit.level.entities;
    if (entities.size() >= limits::entities || !worldBounds.contains(entity.at)) {
        return failure("", entities.size() >= limits::entities
                               ? Text::tr("A level holds at most {0} entities", limits::entities)
                               : Text::tr("That is past the edge of the world"));
    }
    if (const std::optional<std::string> misfit = misfitOf(entity, *edit.level.entityTypes)) {
        return failure("", *misfit);
    }
    if (const EntityKind kind = entity.kind();
        (kind == EntityKind::Zone || kind == EntityKind::Camera) && !entity.copy && !entity.name.empty()) {
        entity.name =
            freeName(entity.name, [&](const std::string& name) { return entities.findNamed(kind, name) != nullptr; });
    }
    edit.things.insert({ObjectKind::Entity, entities.add(std::move(entity))});
    return {};
}

Result<void> addLink(const Link& link, BlockEdit& edit) {
    if (edit.level.links.size() >= limits::links) {
        return failure("", Text::tr("A level holds at most {0} links", limits::links));
    }
    edit.things.insert({ObjectKind::Link, edit.level.links.add(link)});
    return {};
}

Result<BlockEdit> moveSelection(const Level& level, const Selection& chosen, const GridMove& move, bool copies,
                                const PieceSet& rubble) {
    const Selection selection = chosen.withOwned(level);
    Result<BlockEdit> edit =
        selection.blocks.empty() ? BlockEdit{level} : moveBlocks(level, selection.blocks, move, copies, rubble);
    if (!edit) {
        return edit;
    }
    changeHouses(level, selection.blocks, *edit);
    const Cargo cargo(selection, level);
    Result<void> done;
    for (const EntityId id : cargo.entities) {
        const Entity& original = level.entities[id];
        Entity entity = carried(original, move, *edit);
        if (const bool goesAlone = !entity.copy && !(original.owner && edit->wholeBuildings.contains(*original.owner));
            goesAlone && houseOf(entity, edit->level) != houseOf(original, level)) {
            entity.owner = houseOf(entity, edit->level);
        }
        done = done.and_then([&] { return copies ? addEntity(entity, *edit) : moveEntity(id, entity, *edit); });
    }
    for (const auto& [id, isCarried] : cargo.links) {
        const Link whole = carried(level.links[id], move, *edit);
        if (copies && isCarried[0] && isCarried[1]) {
            done = done.and_then([&] { return addLink(whole, *edit); });
        } else if (!copies && isCarried[0] && isCarried[1]) {
            edit->level.links.set(id, whole);
        } else if (!copies) {
            const std::size_t end = isCarried[0] ? 0 : 1;
            edit->level.links.edit(id).ends[end] = whole.ends[end];
        }
    }
    return done.and_then([&] { return std::move(edit); });
}

BlockEdit turnEntities(const Level& level, const Selection& selection, const GridMove& turn, double degrees) {
    const std::vector<EntityId> ids = selection.idsOf(ObjectKind::Entity);
    Box around;
    std::ranges::for_each(ids, [&](EntityId id) { around.include(level.entities[id].at); });
    const Quat rotation = rotationBy(upward * glm::radians(degrees));
    BlockEdit edit{level};
    for (const EntityId id : ids) {
        Entity entity = level.entities[id];
        entity.at = clamp(GridMove().point(around.centre() + rotation * turn.direction(entity.at - around.centre())),
                          worldBounds.min, worldBounds.max);
        entity.yaw = GridMove().yaw(turn.yaw(entity.yaw) + degrees);
        if (entity != level.entities[id]) {
            edit.level.entities.set(id, entity);
            edit.things.insert({ObjectKind::Entity, id});
        }
    }
    return edit;
}

BlockEdit eraseAllOf(const Level& level, const Selection& chosen) {
    const Selection selection = chosen.withOwned(level);
    BlockEdit edit = eraseBlocks(level, selection.blocks);
    edit.things = selection.objects;
    std::ranges::for_each(Cargo(selection, level).entities, [&](EntityId id) { edit.level.entities.remove(id); });
    std::ranges::for_each(selection.idsOf(ObjectKind::Link), [&](LinkId id) { edit.level.links.remove(id); });
    for (const PrefabId id : selection.idsOf(ObjectKind::Prefab)) {
        const std::vector<BuildingId> copies = level.buildings.idsWhere(
            [&](const Building& building) { return building.copyOf && building.copyOf->prefab == id; });
        unlinkCopies(edit.level, {copies.begin(), copies.end()});
        for (const PrefabId outer : edit.level.prefabs.idsWhere([&](const Prefab& prefab) {
                 return std::ranges::count(prefab.parts, id,
                                           [](const PrefabPart& part) { return part.placement.prefab; }) > 0;
             })) {
            Prefab& prefab = edit.level.prefabs.edit(outer);
            prefab.own = prefab.whole;
            prefab.parts.clear();
        }
        edit.level.prefabs.remove(id);
    }
    std::vector<std::uint32_t> types = selection.idsOf(ObjectKind::EntityType);
    // The last goes first, so that the others keep their places.
    std::ranges::reverse(types);
    for (const std::uint32_t index : types) {
        std::vector<EntityType>& all = edit.level.entityTypes.edit();
        all.erase(all.begin() + index);
    }
    return edit;
}

std::optional<BuildingId> copyUnder(const Entity& entity, const Level& level) {
    const std::optional<Host> host = level.prefabs.empty() ? std::nullopt : HostFinder(level).hostOf(entity);
    return host && !host->rubble ? level.buildings.copyHolding(host->block.kind.building) : std::nullopt;
}

} // namespace corbel
