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

Block movedAmong(const Block& block, const GridMove& move, std::size_t earlierMembers) {
    Block moved = move(block);
    moved.kind.building += moved.kind.building > 0 ? earlierMembers : 0;
    return moved;
}

} // namespace

Assembly PrefabPart::contentsOf(const Assembly& whole) const {
    if (!member) {
        return whole;
    }
    Assembly contents{{}, whole.entities, whole.links, whole.members};
    contents.members.insert(contents.members.begin(), *member);
    whole.blocks.forEach([&](Block block) {
        ++block.kind.building;
        contents.blocks.insert(block);
    });
    return contents;
}

bool Assembly::add(const Assembly& other, const GridMove& move) {
    bool fits = true;
    other.blocks.forEach([&](const Block& block) {
        if (const Block moved = movedAmong(block, move, members.size()); blocks.firstInTheWayOf({moved})) {
            fits = false;
        } else {
            blocks.insert(moved);
        }
    });
    members.insert(members.end(), other.members.begin(), other.members.end());
    addMoved(other.entities, move, entities);
    addMoved(other.links, move, links);
    return fits;
}

bool Assembly::subtract(const Assembly& other, const GridMove& move) {
    members.resize(members.size() - std::min(members.size(), other.members.size()));
    bool isHeld = true;
    other.blocks.forEach([&](const Block& block) {
        const Block moved = movedAmong(block, move, members.size());
        isHeld = isHeld && blocks.holds(moved);
        if (isHeld) {
            blocks.erase(moved);
        }
    });
    // A member may have gained blocks.
    isHeld = isHeld && blocks.ofKinds([&](const BlockKind& kind) { return kind.building > members.size(); }).empty();
    return isHeld && takeMoved(other.entities, move, entities) && takeMoved(other.links, move, links);
}

bool Assembly::equals(const Assembly& other) const {
    return entities == other.entities && links == other.links && members == other.members &&
           blocks.size() == other.blocks.size() && blocks.changesSince(other.blocks).added.empty();
}

} // namespace corbel
