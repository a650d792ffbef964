#include "engine/level/things/copies.h"

#include "engine/level/things/hosts.h"

#include <ranges>

namespace corbel {
namespace {

template <class List>
std::map<BuildingId, std::vector<std::uint32_t>> idsByOwner(const List& list) {
    std::map<BuildingId, std::vector<std::uint32_t>> owned;
    list.forEach([&](std::uint32_t id, const auto& thing) {
        if (thing.copy) {
            owned[*thing.copy].push_back(id);
        }
    });
    return owned;
}

template <class Thing>
Thing placedIn(const Thing& thing, std::optional<BuildingId> copy, const GridMove& move) {
    Thing placed = thing.moved(move);
    placed.copy = copy;
    placed.owner.reset();
    return placed;
}

Block placedIn(const Block& block, BuildingId copy, const BuildingList& buildings) {
    Block placed = buildings[copy].copyOf->move(block);
    placed.kind.building = block.kind.building == 0 ? copy : buildings[copy].members[block.kind.building - 1];
    return placed;
}

Block takenBack(const Block& block, const GridMove& back, const BuildingList& buildings) {
    Block own = back(block);
    own.kind.building = buildings[block.kind.building].member;
    return own;
}

/// Makes a copy's things those of its prefab. It keeps their ids as far as it can, so a selection lasts.
template <class List, class Thing>
void replaceOwned(List& list, std::span<const std::uint32_t> old, const std::vector<Thing>& things, BuildingId owner,
                  const GridMove& move) {
    for (std::size_t index = 0; index < std::max(old.size(), things.size()); ++index) {
        if (index >= things.size()) {
            list.remove(old[index]);
        } else if (Thing placed = placedIn(things[index], owner, move); index >= old.size()) {
            list.add(std::move(placed));
        } else if (placed != list[old[index]]) {
            list.set(old[index], std::move(placed));
        }
    }
}

template <class Thing, class List>
std::vector<Thing> takenBack(const List& list, std::span<const std::uint32_t> ids, const GridMove& move) {
    std::vector<Thing> things;
    std::ranges::transform(ids, std::back_inserter(things), [&, back = move.inverse()](std::uint32_t id) {
        return placedIn(list[id], std::nullopt, back);
    });
    return things;
}

template <class List, class Thing>
bool areAsPlaced(const List& list, std::span<const std::uint32_t> ids, const std::vector<Thing>& things,
                 BuildingId owner, const GridMove& move) {
    return std::ranges::equal(
        ids, things, [&](std::uint32_t id, const Thing& thing) { return list[id] == placedIn(thing, owner, move); });
}

void dropLinksWithoutBlocks(Prefab& prefab) {
    const Level blocks = levelOf(prefab.whole);
    const HostFinder hosts(blocks);
    for (Assembly* contents : {&prefab.own, &prefab.whole}) {
        std::erase_if(contents->links, [&](const Link& link) { return !hosts.hostsOf(link); });
    }
}

class EditSpreader {
public:
    EditSpreader(const Level& before, Level& after) : before_(before), level_(after) {}

    std::size_t run() {
        findEdits();
        if (edits_.empty()) {
            return 0;
        }
        if (!level_.prefabs.sameAs(before_.prefabs)) {
            // An edit that changes the prefabs themselves cannot also be told to them.
            std::ranges::copy(edits_ | std::views::keys, std::inserter(blocked_, blocked_.end()));
            unlinkCopies(level_, blocked_);
            return blocked_.size();
        }
        if (std::ranges::any_of(edits_, [](const auto& entry) { return entry.second.hasThings; })) {
            findOwned();
        }
        std::map<PrefabId, Assembly> edited;
        std::set<BuildingId> erased;
        for (const auto& [id, edit] : edits_) {
            const Placement placement = *level_.buildings.placementOf(id);
            const Assembly& whole = level_.prefabs[placement.prefab].whole;
            if (edit.blocks.added.empty() && countOf(edit.blocks.removed) == whole.blocks.size()) {
                erased.insert(id);
            } else {
                takeIn(id, edit, placement.move, edited.try_emplace(placement.prefab, whole).first->second);
            }
        }
        unlinkCopies(level_, erased);
        for (const auto& [id, whole] : edited) {
            setWhole(id, whole);
        }
        for (const PrefabId id : level_.prefabs.ids()) {
            refresh(id);
        }
        return updateCopies();
    }

private:
    struct Edit {
        BlockGrid::Changes blocks;
        bool hasThings = false;
        bool hasForms = false;
    };

    /// A copy that was made, or moved as a whole, has not been edited.
    [[nodiscard]] bool staysInPlace(BuildingId id) const {
        const Placement* now = level_.buildings.placementOf(id);
        const Placement* then = before_.buildings.placementOf(id);
        return now != nullptr && then != nullptr && *now == *then;
    }

    void findEdits() {
        const BlockGrid::Changes changes = level_.blocks.changesSince(before_.blocks);
        for (const auto list : {&BlockGrid::Changes::removed, &BlockGrid::Changes::added}) {
            for (const Block& block : changes.*list) {
                if (const auto copy = level_.buildings.copyHolding(block.kind.building); copy && staysInPlace(*copy)) {
                    (edits_[*copy].blocks.*list).push_back(block);
                }
            }
        }
        const auto note = [&](std::uint32_t, const auto* then, const auto* now) {
            for (const auto* thing : {then, now}) {
                if (thing != nullptr && thing->copy && staysInPlace(*thing->copy)) {
                    edits_[*thing->copy].hasThings = true;
                }
            }
        };
        level_.entities.forEachChange(before_.entities, note);
        level_.links.forEachChange(before_.links, note);
        level_.buildings.forEachChange(before_.buildings,
                                       [&](BuildingId id, const Building* then, const Building* now) {
                                           if (staysInPlace(id) && then->forms != now->forms) {
                                               edits_[id].hasForms = true;
                                           }
                                       });
    }

    void findOwned() {
        entities_ = idsByOwner(level_.entities);
        links_ = idsByOwner(level_.links);
    }

    void takeIn(BuildingId id, const Edit& edit, const GridMove& move, Assembly& whole) {
        const GridMove back = move.inverse();
        for (const Block& block : edit.blocks.removed) {
            if (const Block own = takenBack(block, back, level_.buildings); whole.blocks.holds(own)) {
                whole.blocks.erase(own);
            }
        }
        for (const Block& block : edit.blocks.added) {
            if (const Block own = takenBack(block, back, level_.buildings); !whole.blocks.firstInTheWayOf({own})) {
                whole.blocks.insert(own);
            } else if (!whole.blocks.holds(own)) {
                // Another copy was edited in the same place, and otherwise.
                blocked_.insert(id);
            }
        }
        if (edit.hasForms) {
            whole.forms = level_.buildings[id].forms.moved(back);
        }
        if (edit.hasThings) {
            whole.entities = takenBack<Entity>(level_.entities, entities_[id], move);
            whole.links = takenBack<Link>(level_.links, links_[id], move);
        }
    }

    /// It keeps its parts if the edit has left them whole.
    void setWhole(PrefabId id, const Assembly& whole) {
        Prefab& prefab = level_.prefabs.edit(id);
        prefab.file.clear();
        prefab.own = whole;
        const auto isLeft = [&](const PrefabPart& part) {
            return prefab.own.subtract(part.contentsOf(before_.prefabs[part.placement.prefab].whole),
                                       part.placement.move);
        };
        if (!std::ranges::all_of(prefab.parts | std::views::reverse, isLeft)) {
            prefab.own = whole;
            prefab.parts.clear();
        }
        changed_[id] = true;
        dirty_.insert(id);
    }

    /// Puts it together again if it or any prefab within it has changed, and returns whether that is so.
    bool refresh(PrefabId id) {
        if (const auto known = changed_.find(id); known != changed_.end() && dirty_.erase(id) == 0) {
            return known->second;
        }
        const std::vector<PrefabPart> parts = level_.prefabs[id].parts;
        bool isChanged = changed_[id];
        for (const PrefabPart& part : parts) {
            isChanged = refresh(part.placement.prefab) || isChanged;
        }
        if (isChanged) {
            Assembly whole = level_.prefabs[id].own;
            bool fits = true;
            for (const PrefabPart& part : parts) {
                fits = whole.add(part.contentsOf(level_.prefabs[part.placement.prefab].whole), part.placement.move) &&
                       fits;
            }
            Prefab& prefab = level_.prefabs.edit(id);
            prefab.whole = whole;
            // Parts that have grown into each other could not be read again.
            if (!fits) {
                prefab.own = whole;
                prefab.parts.clear();
            }
            dropLinksWithoutBlocks(prefab);
        }
        changed_[id] = isChanged;
        return isChanged;
    }

    /// Returns false, and changes nothing, if something is in the way.
    bool updateBlocks(BuildingId id, const GridMove& move, const BlockGrid::Changes& changes) {
        const auto isBlocked = [&](const Block& own) {
            const Block block = move(own);
            bool blocked = !insideWorld(block.bounds());
            level_.blocks.forEachIn(block.cells(), [&](const Block& other) {
                blocked = blocked || level_.buildings.copyHolding(other.kind.building) != id;
            });
            return blocked;
        };
        if (level_.blocks.size() + std::ssize(changes.added) > limits::blocks ||
            std::ranges::any_of(changes.added, isBlocked)) {
            return false;
        }
        for (const Block& own : changes.removed) {
            if (const Block block = placedIn(own, id, level_.buildings); level_.blocks.holds(block)) {
                level_.blocks.erase(block);
                level_.joints.forget(block.cell);
            }
        }
        for (const Block& own : changes.added) {
            if (const Block block = placedIn(own, id, level_.buildings); !level_.blocks.firstInTheWayOf({block})) {
                level_.blocks.insert(block);
            }
        }
        return true;
    }

    std::size_t updateCopies() {
        std::map<PrefabId, BlockGrid::Changes> changes;

        bool knowsOwned = false;
        const BuildingList buildings = level_.buildings;
        buildings.forEach([&](BuildingId id, const Building& building) {
            if (!building.copyOf || !changed_[building.copyOf->prefab]) {
                return;
            }
            const auto& [prefab, move] = *building.copyOf;
            const Assembly& old = before_.prefabs[prefab].whole;
            const Assembly& whole = level_.prefabs[prefab].whole;
            if (!changes.contains(prefab)) {
                changes[prefab] = whole.blocks.changesSince(old.blocks);
            }
            if (blocked_.contains(id) || !updateBlocks(id, move, changes[prefab])) {
                blocked_.insert(id);
                return;
            }
            if (whole.forms != old.forms) {
                level_.buildings.edit(id).forms = whole.forms.moved(move);
            }
            if (whole.entities != old.entities || whole.links != old.links) {
                if (!std::exchange(knowsOwned, true)) {
                    findOwned();
                }
                replaceOwned(level_.entities, entities_[id], whole.entities, id, move);
                replaceOwned(level_.links, links_[id], whole.links, id, move);
            }
        });
        unlinkCopies(level_, blocked_);
        return blocked_.size();
    }

    const Level& before_;
    Level& level_;
    std::map<BuildingId, Edit> edits_;
    std::map<BuildingId, std::vector<EntityId>> entities_;
    std::map<BuildingId, std::vector<LinkId>> links_;
    std::set<BuildingId> blocked_; ///< the copies that cannot follow
    std::map<PrefabId, bool> changed_;
    std::set<PrefabId> dirty_; ///< edited, but not yet put together again
};

} // namespace

std::optional<Block> fillCopy(Level& level, BuildingId id) {
    const auto [prefab, move] = *level.buildings.placementOf(id);
    const Assembly& whole = level.prefabs[prefab].whole;
    std::optional<Block> obstacle;
    if (level.blocks.hasParts() || level.blocks.firstIn(move(whole.blocks.cells()))) {
        whole.blocks.forEach(
            [&](const Block& block) { obstacle = obstacle ? obstacle : level.blocks.firstInTheWayOf({move(block)}); });
    }
    if (!obstacle) {
        std::vector<BuildingId> members;
        for (const Member& member : whole.members) {
            const auto place = static_cast<std::uint32_t>(members.size() + 1);
            members.push_back(
                level.buildings.add({.name = member.name, .isLoose = member.isLoose, .owner = id, .member = place}));
        }
        level.buildings.edit(id).members = std::move(members);
        level.buildings.edit(id).forms = whole.forms.moved(move);
        whole.blocks.forEach([&](const Block& block) { level.blocks.insert(placedIn(block, id, level.buildings)); });
        replaceOwned(level.entities, {}, whole.entities, id, move);
        replaceOwned(level.links, {}, whole.links, id, move);
    }
    return obstacle;
}

Level levelOf(const Assembly& contents) {
    Level level{.blocks = contents.blocks};
    level.buildings.add({});
    for (const Member& member : contents.members) {
        level.buildings.add({.isLoose = member.isLoose});
    }
    return level;
}

void unlinkCopies(Level& level, const std::set<BuildingId>& copies) {
    if (copies.empty()) {
        return;
    }
    for (const BuildingId id : copies) {
        level.buildings.edit(id).copyOf.reset();
        for (const BuildingId member : std::exchange(level.buildings.edit(id).members, {})) {
            level.buildings.edit(member).member = 0;
        }
    }
    const auto disown = [&](auto& list) {
        for (const std::uint32_t id :
             list.idsWhere([&](const auto& thing) { return thing.copy && copies.contains(*thing.copy); })) {
            auto thing = list[id];
            thing.owner = std::exchange(thing.copy, std::nullopt);
            list.set(id, std::move(thing));
        }
    };
    disown(level.entities);
    disown(level.links);
}

void unlinkAlteredCopies(Level& level) {
    if (level.prefabs.empty()) {
        return;
    }
    std::set<BuildingId> altered;
    std::vector<std::int64_t> sizes(level.buildings.nextId());
    level.blocks.forEach([&](const Block& block) {
        if (const std::optional<BuildingId> id = level.buildings.copyHolding(block.kind.building)) {
            sizes[*id] += block.kind.count();
            if (level.damage->contains(block.cell)) {
                altered.insert(*id);
            }
        }
    });
    auto entities = idsByOwner(level.entities);
    auto links = idsByOwner(level.links);
    level.buildings.forEach([&](BuildingId id, const Building& building) {
        if (building.copyOf) {
            const auto& [prefab, move] = *building.copyOf;
            const Assembly& whole = level.prefabs[prefab].whole;
            bool isHeld = sizes[id] == whole.blocks.size();
            whole.blocks.forEach(
                [&](const Block& own) { isHeld = isHeld && level.blocks.holds(placedIn(own, id, level.buildings)); });
            if (!isHeld || !areAsPlaced(level.entities, entities[id], whole.entities, id, move) ||
                !areAsPlaced(level.links, links[id], whole.links, id, move)) {
                altered.insert(id);
            }
        }
    });
    unlinkCopies(level, altered);
}

std::size_t spreadEditsOfCopies(const Level& before, Level& after) {
    return after.prefabs.empty() ? 0 : EditSpreader(before, after).run();
}

PrefabId adoptPrefab(Level& level, const std::string& name, const Assembly& contents) {
    std::optional<PrefabId> equal;
    const std::string unique =
        freeName(trimmed(name).empty() ? Text::tr("Prefab") : name, [&](const std::string& wanted) {
            const std::vector<PrefabId> named =
                level.prefabs.idsWhere([&](const Prefab& prefab) { return foldName(prefab.name) == foldName(wanted); });
            if (!named.empty() && level.prefabs[named[0]].whole.equals(contents)) {
                equal = named[0];
            }
            return !named.empty() && !equal;
        });
    return equal ? *equal : level.prefabs.add(Prefab::of(unique, contents));
}

} // namespace corbel
