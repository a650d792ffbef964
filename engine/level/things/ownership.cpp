#include "engine/level/things/ownership.h"

#include "engine/level/things/hosts.h"

namespace corbel {
namespace {

/// What is put on a member of a linked copy belongs to that one copy.
BuildingId ownerFor(const Block& block, const Level& level) {
    return level.buildings.copyHolding(block.kind.building).value_or(block.kind.building);
}

/// The innermost building that has both.
std::optional<BuildingId> houseOfLink(const Link& link, const Level& level) {
    const std::optional<std::array<Host, 2>> hosts = HostFinder(level).hostsOf(link);
    if (!hosts || (*hosts)[0].rubble || (*hosts)[1].rubble) {
        return std::nullopt;
    }
    std::optional<BuildingId> house = ownerFor((*hosts)[0].block, level);
    while (house && !level.buildings.isWithin((*hosts)[1].block.kind.building, *house)) {
        house = level.buildings[*house].owner;
    }
    return house;
}

/// Of a room that has no floor or roof yet: a block of the building that is met on all four sides.
std::optional<Block> wallAround(const Box& bounds, const BlockGrid& blocks) {
    constexpr double widestRoom = 30;
    const Vec3 over = bounds.centre() + upward * (bounds.size().y / 2 + fineCellSize / 2);
    std::map<BuildingId, int> sides;
    for (const Vec3& way : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
        std::map<BuildingId, Block> met;
        for (const Block& block : blocks.blocksNear(Box{over, over}.swept(way * widestRoom))) {
            met.emplace(block.kind.building, block);
        }
        for (const auto& [building, block] : met) {
            if (++sides[building] == 4) {
                return block;
            }
        }
    }
    return std::nullopt;
}

template <class List, class FindHouse>
void joinThings(const List& before, List& after, const FindHouse& findHouse) {
    List(after).forEachChange(before, [&](std::uint32_t id, const auto* then, const auto* now) {
        if (then == nullptr && !holderOf(*now)) {
            auto thing = *now;
            thing.owner = findHouse(thing);
            after.set(id, std::move(thing));
        }
    });
}

} // namespace

std::optional<BuildingId> houseAround(const Box& bounds, const Level& level, std::optional<BuildingId> self) {
    constexpr double highestRoof = 30;
    constexpr std::size_t mostTried = 4;
    const Vec3 foot = bounds.centre() - upward * (bounds.size().y / 2);
    std::vector<Block> near =
        level.blocks.blocksNear({foot - upward * HostFinder::entityReach, foot + upward * highestRoof});
    std::ranges::stable_sort(near, {}, [](const Block& block) { return block.centre().y; });
    if (const std::optional<Block> wall = wallAround(bounds, level.blocks)) {
        near.push_back(*wall);
    }
    std::set<BuildingId> tried;
    for (const Block& block : near) {
        const BuildingId id = ownerFor(block, level);
        if (level.buildings[id].isLoose || (self && level.buildings.isWithin(id, *self)) ||
            !level.buildings.isEditable(id) || tried.size() == mostTried || !tried.insert(id).second) {
            continue;
        }
        const Box room = level.blocks.ofKinds([&](const BlockKind& kind) { return kind.building == id; })
                             .bounds()
                             .grown(HostFinder::entityReach);
        if (room.contains(bounds.min) && room.contains(bounds.max)) {
            return id;
        }
    }
    return std::nullopt;
}

std::optional<BuildingId> houseOf(const Entity& entity, const Level& level) {
    if (const std::optional<Host> host = HostFinder(level).hostOf(entity); host && !host->rubble) {
        return ownerFor(host->block, level);
    }
    return entity.rides() ? houseAround({entity.at, entity.at}, level) : std::nullopt;
}

Result<void> setOwner(Level& level, BuildingId id, std::optional<BuildingId> owner) {
    const BuildingList& buildings = level.buildings;
    if (buildings.isWithin(owner, id)) {
        return failure("", Text::tr("{0} would own itself", quote(buildings[id].name)));
    }
    if (buildings[id].member > 0) {
        return failure("", Text::tr("{0} is part of a linked copy; unlink that first", quote(buildings[id].name)));
    }
    for (const BuildingId owned : owner ? buildings.withOwned({id}) : std::set<BuildingId>()) {
        if (buildings.depthOf(*owner) + buildings.depthOf(owned) - buildings.depthOf(id) >= limits::ownerNesting) {
            return failure("", Text::tr("buildings lie within each other more than {0} deep", limits::ownerNesting));
        }
    }
    level.buildings.edit(id).owner = owner;
    return {};
}

void joinHouses(const Level& before, Level& after, std::optional<BuildingId> group) {
    BuildingList(after.buildings)
        .forEachChange(before.buildings, [&](BuildingId id, const Building* then, const Building* now) {
            if (then != nullptr || now->owner) {
                return;
            }
            const Box bounds =
                after.blocks.ofKinds([&](const BlockKind& kind) { return after.buildings.isWithin(kind.building, id); })
                    .bounds();
            if (const std::optional<BuildingId> house = bounds.empty() ? std::nullopt : houseAround(bounds, after, id);
                house || group) {
                // One that would lie too deep stays on its own.
                std::ignore = setOwner(after, id, house ? house : group);
            }
        });
    joinThings(before.entities, after.entities, [&](const Entity& entity) {
        const std::optional<BuildingId> house = houseOf(entity, after);
        return house ? house : group;
    });
    joinThings(before.links, after.links, [&](const Link& link) { return houseOfLink(link, after); });
}

} // namespace corbel
