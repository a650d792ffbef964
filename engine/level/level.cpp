#include "engine/level/level.h"

#include "engine/core/text.h"

namespace corbel {

BuildingId Level::addBuilding(const std::string& name) {
    const auto isTaken = [this](const std::string& wanted) {
        for (BuildingId id = 0; id < buildings.nextId(); ++id) {
            if (buildings.contains(id) && buildings[id].name == wanted) {
                return true;
            }
        }
        return false;
    };
    // The copy of "Tower 2" is "Tower 3".
    const std::size_t last = name.find_last_not_of("0123456789");
    const std::string stem = last != std::string::npos && name[last] == ' ' ? name.substr(0, last) : name;
    std::string unique = name;
    for (std::size_t number = name.empty() ? buildings.size() + 1 : 2; unique.empty() || isTaken(unique); ++number) {
        unique = name.empty() ? Text::tr("Building {0}", number) : fmt::format("{} {}", stem, number);
    }
    return buildings.add({unique});
}

const Scenario* Level::findScenario(std::string_view name) const {
    auto found = std::ranges::find(*scenarios, name, &Scenario::name);
    if (found == scenarios->end()) {
        found = std::ranges::find(*scenarios, foldName(name), [](const Scenario& s) { return foldName(s.name); });
    }
    return found == scenarios->end() ? nullptr : &*found;
}

BlockGrid Level::fixedBlocks() const {
    BlockGrid fixed = blocks;
    if (std::ranges::any_of(buildings.ids(), [&](BuildingId id) { return buildings[id].isLoose; })) {
        blocks
            .ofKinds([&](const BlockKind& kind) {
                return buildings.contains(kind.building) && buildings[kind.building].isLoose;
            })
            .forEach([&](const Block& block) { fixed.erase(block); });
    }
    return fixed;
}

void Level::renameBuilding(BuildingId id, const std::string& name) {
    const std::string old = std::exchange(buildings.edit(id).name, name);
    if (!buildings.idsNamed(old).empty()) {
        return;
    }
    for (Scenario& scenario : scenarios.edit()) {
        for (Condition& condition : scenario.conditions) {
            if (condition.building && foldName(*condition.building) == foldName(old)) {
                condition.building = name;
            }
        }
    }
}

} // namespace corbel
