#include "engine/level/buildings.h"
#include "engine/core/text.h"

namespace corbel {

std::vector<BuildingId> BuildingList::ids() const {
    std::vector<BuildingId> ids;
    for (BuildingId id = 0; id < nextId(); ++id) {
        if (slots_[id]) {
            ids.push_back(id);
        }
    }
    return ids;
}

BuildingId BuildingList::add(Building building) {
    slots_.append(std::move(building));
    ++size_;
    return nextId() - 1;
}

void BuildingList::skipIdsBelow(BuildingId id) {
    while (nextId() < id) {
        slots_.append(std::nullopt);
    }
}

std::vector<BuildingId> BuildingList::idsNamed(std::string_view name) const {
    std::vector<BuildingId> named = ids();
    std::erase_if(named, [&, wanted = foldName(name)](BuildingId id) { return foldName((*this)[id].name) != wanted; });
    return named;
}

} // namespace corbel
