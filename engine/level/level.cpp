#include "engine/level/level.h"

#include "engine/core/text.h"

#include <unordered_set>

namespace corbel {
namespace {

template <class Scenarios, class AnyChallenge, class Visit>
void visitConditions(Scenarios& scenarios, AnyChallenge& challenge, const Visit& visit) {
    for (auto& scenario : scenarios) {
        std::ranges::for_each(scenario.conditions, visit);
    }
    if (challenge) {
        std::ranges::for_each(challenge->goals, visit, &Challenge::Goal::condition);
        std::ranges::for_each(challenge->spare, visit, &Challenge::Goal::condition);
    }
}

} // namespace

std::string freeName(const std::string& name, const std::function<bool(const std::string&)>& isTaken) {
    const std::size_t last = name.find_last_not_of("0123456789");
    const std::string stem = last != std::string::npos && name[last] == ' ' ? name.substr(0, last) : name;
    std::string unique = name;
    for (std::size_t number = 2; isTaken(unique); ++number) {
        unique = fmt::format("{} {}", stem, number);
    }
    return unique;
}

BuildingId Level::addBuilding(const std::string& name) {
    std::unordered_set<std::string_view> names;
    buildings.forEach([&](BuildingId, const Building& building) { names.insert(building.name); });
    const auto isTaken = [&](const std::string& wanted) { return names.contains(wanted); };
    std::string unique = name.empty() ? name : freeName(name, isTaken);
    for (std::size_t number = buildings.size() + 1; unique.empty() || isTaken(unique); ++number) {
        unique = Text::tr("Building {0}", number);
    }
    return buildings.add({unique});
}

void Level::skipIdsOf(const Level& other) {
    buildings.skipIdsBelow(other.buildings.nextId());
    prefabs.skipIdsBelow(other.prefabs.nextId());
    entities.skipIdsBelow(other.entities.nextId());
    links.skipIdsBelow(other.links.nextId());
}

const Scenario* Level::findScenario(std::string_view name) const {
    auto found = std::ranges::find(*scenarios, name, &Scenario::name);
    if (found == scenarios->end()) {
        found = std::ranges::find(*scenarios, foldName(name), [](const Scenario& s) { return foldName(s.name); });
    }
    return found == scenarios->end() ? nullptr : &*found;
}

void Level::forEachCondition(const std::function<void(const Condition&)>& visit) const {
    visitConditions(*scenarios, challenge, visit);
}

void Level::editEachCondition(const std::function<void(Condition&)>& edit) {
    visitConditions(scenarios.edit(), challenge, edit);
}

BlockGrid Level::fixedBlocks() const {
    BlockGrid fixed = blocks;
    looseBlocks().forEach([&](const Block& block) { fixed.erase(block); });
    return fixed;
}

BlockGrid Level::looseBlocks() const {
    if (buildings.idsWhere([](const Building& building) { return building.isLoose; }).empty()) {
        return {};
    }
    return blocks.ofKinds(
        [&](const BlockKind& kind) { return buildings.contains(kind.building) && buildings[kind.building].isLoose; });
}

void Level::renameBuilding(BuildingId id, const std::string& name) {
    const std::string old = std::exchange(buildings.edit(id).name, name);
    if (!buildings.idsNamed(old).empty()) {
        return;
    }
    const auto namesIt = [&](const Condition& condition) {
        return condition.building && foldName(*condition.building) == foldName(old);
    };
    editEachCondition(
        [&](Condition& condition) { condition.building = namesIt(condition) ? name : condition.building; });
    for (const EntityId trigger : entities.ids()) {
        if (Entity entity = entities[trigger]; entity.when && namesIt(*entity.when)) {
            entity.when->building = name;
            entities.set(trigger, std::move(entity));
        }
    }
}

} // namespace corbel
