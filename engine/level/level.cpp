#include "engine/level/level.h"

#include "engine/core/text.h"

namespace corbel {

std::uint32_t Level::addBuilding() {
    std::vector<Building>& all = buildings.edit();
    std::string name;
    std::size_t number = all.size();
    do {
        name = Text::tr("Building {0}", ++number);
    } while (std::ranges::find(all, name, &Building::name) != all.end());
    all.push_back({name});
    return all.size() - 1;
}

const Scenario* Level::findScenario(std::string_view name) const {
    auto found = std::ranges::find(*scenarios, name, &Scenario::name);
    if (found == scenarios->end()) {
        found = std::ranges::find(*scenarios, foldName(name), [](const Scenario& s) { return foldName(s.name); });
    }
    return found == scenarios->end() ? nullptr : &*found;
}

} // namespace corbel
