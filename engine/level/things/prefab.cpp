#include "engine/level/things/prefab.h"

namespace corbel {
namespace {

template <class Thing>
void addMoved(const std::vector<Thing>& things, const GridMove& move, std::vector<Thing>& list) {
    std::ranges::transform(things, std::back_inserter(list), [&](const Thing& thing) { return thing.moved(move); });
}

template <class Thing>
bool takeMoved(const std::vector<Thing>& things, const GridMove& move, std::vector<Thing>& list) {
    for (const Thing& thing : things) {
        const auto found = std::ranges::find(list, thing.moved(move));
        if (found == list.end()) {
            return false;
        }
        list.erase(found);
    }
    return true;
}

} // namespace

bool Assembly::add(const Assembly& other, const GridMove& move) {
    bool fits = true;
    other.blocks.forEach([&](const Block& block) {
        if (const Block moved = move(block); blocks.firstInTheWayOf({moved})) {
            fits = false;
        } else {
            blocks.insert(moved);
        }
    });
    addMoved(other.entities, move, entities);
    addMoved(other.links, move, links);
    return fits;
}

bool Assembly::subtract(const Assembly& other, const GridMove& move) {
    bool isHeld = true;
    other.blocks.forEach([&](const Block& block) {
        isHeld = isHeld && blocks.holds(move(block));
        if (isHeld) {
            blocks.erase(move(block));
        }
    });
    return isHeld && takeMoved(other.entities, move, entities) && takeMoved(other.links, move, links);
}

bool Assembly::equals(const Assembly& other) const {
    return entities == other.entities && links == other.links && blocks.size() == other.blocks.size() &&
           blocks.changesSince(other.blocks).added.empty();
}

} // namespace corbel
