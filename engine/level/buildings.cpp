#include "engine/level/buildings.h"

namespace corbel {

std::optional<BuildingId> BuildingList::copyHolding(BuildingId id) const {
    const Building* building = find(id);
    if (building != nullptr && building->member > 0) {
        return building->owner;
    }
    return building != nullptr && building->copyOf ? std::optional(id) : std::nullopt;
}

bool BuildingList::isShown(std::optional<BuildingId> id) const {
    return !anyAbove(id, [&](BuildingId own) { return (*this)[own].isHidden; });
}

bool BuildingList::isEditable(std::optional<BuildingId> id) const {
    return !anyAbove(id, [&](BuildingId own) { return (*this)[own].isHidden || (*this)[own].isLocked; });
}

std::size_t BuildingList::depthOf(BuildingId id) const {
    const std::optional<BuildingId> owner = (*this)[id].owner;
    return owner ? 1 + depthOf(*owner) : 0;
}

std::set<BuildingId> BuildingList::withOwned(const std::set<BuildingId>& houses) const {
    std::set<BuildingId> all = houses;
    forEach([&](BuildingId id, const Building& building) {
        if (anyAbove(building.owner, [&](BuildingId above) { return houses.contains(above); })) {
            all.insert(id);
        }
    });
    return all;
}

} // namespace corbel
