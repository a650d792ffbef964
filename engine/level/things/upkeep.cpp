#include "engine/level/things/upkeep.h"

#include "engine/blocks/parts/bundles.h"
#include "engine/level/things/copies.h"
#include "engine/level/things/hosts.h"
#include "engine/level/things/ownership.h"

namespace corbel {
namespace {

/// The entities that may have lost their blocks.
std::set<EntityId> entitiesNearLosses(const Level& before, const Level& after) {
    std::set<EntityId> near;
    if (!after.rubble.sameAs(before.rubble)) {
        std::ranges::copy(after.entities.ids(), std::inserter(near, near.end()));
    } else if (!after.entities.empty()) {
        for (const Block& block : after.blocks.changesSince(before.blocks).removed) {
            std::ranges::copy(after.entities.within(block.bounds().grown(HostFinder::entityReach)),
                              std::inserter(near, near.end()));
        }
    }
    return near;
}

void dropOrphans(const Level& before, Level& after) {
    const bool keepsBlocks = after.blocks.sameAs(before.blocks) && after.rubble.sameAs(before.rubble);
    const std::set<EntityId> near = entitiesNearLosses(before, after);
    if (near.empty() && (after.links.empty() || (keepsBlocks && after.links.sameAs(before.links)))) {
        return;
    }
    const HostFinder then(before);
    const HostFinder now(after);
    for (const EntityId id : near) {
        const Entity* old = before.entities.find(id);
        if (old != nullptr && *old == after.entities[id] && !now.hostOf(*old) && then.hostOf(*old) &&
            !bodyBlockOf(*old, before)) {
            after.entities.remove(id);
        }
    }
    const auto isOrphan = [&](const Link& link) {
        // Most ends lie plainly within a standing block.
        return !(after.blocks.at(cellAt(link.ends[0])) && after.blocks.at(cellAt(link.ends[1]))) && !now.hostsOf(link);
    };
    for (const LinkId id : after.links.idsWhere(isOrphan)) {
        after.links.remove(id);
    }
}

/// A link that has come to hold a block outside its copy is the level's, and no longer the prefab's.
void disownStrayLinks(Level& level) {
    const std::vector<LinkId> owned = level.links.idsWhere([](const Link& link) { return link.copy.has_value(); });
    if (owned.empty()) {
        return;
    }
    const HostFinder hosts(level);
    for (const LinkId id : owned) {
        const auto isOwn = [&](const Host& host) {
            return !host.rubble && level.buildings.copyHolding(host.block.kind.building) == level.links[id].copy;
        };
        if (!std::ranges::all_of(level.links[id].ends, [&](const Vec3& end) {
                return std::ranges::any_of(hosts.nearest(end, HostFinder::linkReach), isOwn);
            })) {
            level.links.edit(id).copy.reset();
        }
    }
}

/// Makes all that names a zone or a charge follow one that was changed.
class ReferenceUpdater {
public:
    ReferenceUpdater(Level& level, const Entity& old, const Entity* now)
        : level_(level), kind_(old.kind()), old_(foldName(old.name)) {
        // Another of the same name takes its place.
        const Entity* namesake = level.entities.findNamed(kind_, old.name);
        if (const Entity* heir = namesake != nullptr ? namesake : now;
            heir != nullptr && heir->kind() == kind_ && !trimmed(heir->name).empty()) {
            heir_ = *heir;
        }
    }

    void run() {
        level_.editEachCondition([&](Condition& condition) { update(condition); });
        for (Scenario& scenario : level_.scenarios.edit()) {
            update(scenario.actions);
        }
        if (level_.challenge) {
            rename(level_.challenge->ordeal, EntityKind::Zone);
        }
        for (const EntityId id : level_.entities.idsWhere(
                 [](const Entity& entity) { return entity.kind() == EntityKind::Trigger && !entity.copy; })) {
            Entity trigger = level_.entities[id];
            if (trigger.when) {
                update(*trigger.when);
            }
            if (const auto zone = trigger.properties.find("zone"); zone != trigger.properties.end()) {
                rename(std::get<std::string>(zone->second), EntityKind::Zone);
            }
            update(trigger.actions);
            level_.entities.set(id, std::move(trigger));
        }
    }

private:
    void rename(std::string& name, EntityKind kind) const {
        if (heir_ && kind == kind_ && foldName(name) == old_) {
            name = heir_->name;
        }
    }

    void update(std::vector<Action>& actions) const {
        for (Action& action : actions) {
            if (auto* detonation = std::get_if<DetonateAction>(&action.operation)) {
                rename(detonation->charge, EntityKind::Charge);
            } else if (auto* entry = std::get_if<EnterAction>(&action.operation)) {
                rename(entry->zone, EntityKind::Zone);
            }
        }
    }

    /// A condition whose zone has gone keeps that zone's box.
    void update(Condition& condition) const {
        if (kind_ != EntityKind::Zone || !condition.zone || foldName(condition.zone->name) != old_) {
            return;
        }
        if (heir_) {
            condition.zone = {heir_->name, heir_->zoneBox()};
        } else if (const std::optional<Box> region = condition.region(); region && !condition.zone->box.empty()) {
            condition.box = {region->min, max(region->min, region->max)};
            condition.zone.reset();
        }
    }

    Level& level_;
    EntityKind kind_;
    std::string old_;
    std::optional<Entity> heir_;
};

void updateReferences(const Level& before, Level& after) {
    const EntityList entities = after.entities;
    std::set<std::pair<EntityKind, std::string>> done;
    entities.forEachChange(before.entities, [&](EntityId, const Entity* old, const Entity* now) {
        const bool isNamed = old != nullptr && !trimmed(old->name).empty();
        if (isNamed && (old->kind() == EntityKind::Zone || old->kind() == EntityKind::Charge) &&
            done.emplace(old->kind(), old->name).second) {
            ReferenceUpdater(after, *old, now).run();
        }
    });
}

} // namespace

std::size_t followEdit(const Level& before, Level& after, std::optional<BuildingId> group) {
    // A linked copy has the bundles of its prefab, however it is turned.
    bundleFineBlocks(after.blocks, after.damage, before.blocks,
                     [&](const BlockKind& kind) { return after.buildings.copyHolding(kind.building).has_value(); });
    dropOrphans(before, after);
    disownStrayLinks(after);
    joinHouses(before, after, group);
    const Level edited = after;
    const std::size_t unlinked = spreadEditsOfCopies(before, after);
    dropOrphans(edited, after);
    updateReferences(before, after);
    return unlinked;
}

} // namespace corbel
