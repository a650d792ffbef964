#include "engine/simulation/state/thing_states.h"

#include "engine/core/nature.h"
#include "engine/level/things/hosts.h"
#include "engine/simulation/ties/kept_ties.h"

namespace corbel {
namespace {

auto placeKeyOf(const Vec3& at) {
    return std::tuple(at.y, at.z, at.x);
}

class Rigger {
public:
    Rigger(const Level& level, const PieceSet& rubble) : level_(level), rubble_(rubble), hosts_(level) {
        rubble.forEach([&](PieceId id, const Piece& piece) { kept_[piece.keptAs.value_or(0)] = id; });
    }

    ThingStates run() {
        for (EntityId id = 0; id < level_.entities.nextId(); ++id) {
            const Entity* entity = level_.entities.find(id);
            things_.anchors.add(entity != nullptr ? anchorOn(hosts_.hostOf(*entity), entity->at) : Anchor());
        }
        std::vector<EntityId> actors = level_.entities.idsWhere([](const Entity& entity) { return entity.acts(); });
        std::ranges::stable_sort(actors, {}, [&](EntityId id) {
            return std::tuple(placeKeyOf(level_.entities[id].at), std::string_view(level_.entities[id].name));
        });
        std::ranges::for_each(actors, [&](EntityId id) { addActor(id, level_.entities[id]); });

        std::vector<LinkId> links = level_.links.ids();
        std::ranges::stable_sort(links, {}, [&](LinkId id) {
            const Link& link = level_.links[id];
            return std::tuple(placeKeyOf(link.ends[0]), placeKeyOf(link.ends[1]), link.type);
        });
        std::ranges::for_each(links, [&](LinkId id) { addLink(id, level_.links[id]); });
        return std::move(things_);
    }

private:
    [[nodiscard]] Anchor anchorOn(const std::optional<Host>& host, const Vec3& at) const {
        if (host && host->rubble) {
            const PieceId piece = kept_.at(*host->rubble);
            const Pose grid = rubble_[piece].gridPose();
            return {piece, host->block.cell, grid.toLocal(at), conjugate(grid.rotation)};
        }
        return host ? Anchor{standingBlocksId, host->block.cell, at} : Anchor{.at = at};
    }

    /// None if it names a building or a zone that is not there.
    [[nodiscard]] std::optional<Condition> resolved(Condition condition) const {
        const Entity* zone =
            condition.zone ? level_.entities.findNamed(EntityKind::Zone, condition.zone->name) : nullptr;
        if ((condition.zone && zone == nullptr) ||
            (condition.building && level_.buildings.idsNamed(*condition.building).empty())) {
            return std::nullopt;
        }
        if (zone != nullptr) {
            condition.zone = {zone->name, zone->zoneBox()};
        }
        return condition;
    }

    void addActor(EntityId id, const Entity& entity) {
        Rig& rig = things_.rig.edit();
        if (entity.kind() == EntityKind::Charge) {
            const BlastAction blast{entity.at, entity.number("radius"), entity.number("strength"),
                                    entity.number("crater")};
            if (entity.due) {
                things_.burning.edit()[rig.charges.size()] = {*entity.due};
            }
            rig.charges.push_back(
                {id, foldName(entity.name), blast, floorToInt(entity.number("delay") * framesPerSecond + 0.5)});
            return;
        }
        const std::optional<Condition> when = entity.when ? resolved(*entity.when) : std::nullopt;
        if (entity.due) {
            things_.spent.edit().insert(id);
            things_.running.edit()[rig.triggers.size()] = {*entity.due};
        }
        rig.triggers.push_back({id, entity.at, foldName(entity.text("zone")), when, entity.actions});
        rig.lastAwaitedFrame = std::max(rig.lastAwaitedFrame, when ? when->frame.value_or(0) : 0);
    }

    void addLink(LinkId id, const Link& link) {
        // More than the thickness of a block, since its far corner swings round the pivot too.
        constexpr double clearanceShare = 1.25;
        const std::optional<std::array<Host, 2>> hosts = hosts_.hostsOf(link);
        if (!hosts) {
            return;
        }
        Rig::Link rigged{id, {.type = link.type, .length = link.ropeLength(), .axis = normalize(link.axis)}};
        if (link.limits) {
            rigged.constraint.limits = {glm::radians((*link.limits)[0]), glm::radians((*link.limits)[1])};
        }
        rigged.constraint.strength = link.strength.value_or(rigged.constraint.strength);
        for (std::size_t end = 0; end < 2; ++end) {
            rigged.constraint.clearance =
                std::max(rigged.constraint.clearance, clearanceShare * (*hosts)[end].block.kind.size());
            rigged.grips[end] = things_.anchors.add(anchorOn((*hosts)[end], link.grip(end)));
            rigged.inBlocks[end] = link.ends[end] - link.grip(end);
        }
        things_.rig.edit().links.push_back(rigged);
        things_.links.append({});
    }

    const Level& level_;
    const PieceSet& rubble_;
    HostFinder hosts_;
    std::map<std::uint32_t, PieceId> kept_;
    ThingStates things_;
};

} // namespace

ThingStates ThingStates::of(const Level& level, const PieceSet& rubble) {
    ThingStates things =
        level.entities.nextId() == 0 && level.links.empty() ? ThingStates() : Rigger(level, rubble).run();
    things.ties = tiesOf(level, rubble);
    return things;
}

bool ThingStates::awaitsEntry(const std::string& zone) const {
    const std::string wanted = foldName(zone);
    return !wanted.empty() && std::ranges::any_of(rig->triggers, [&](const Rig::Trigger& trigger) {
        return trigger.zone == wanted && !spent->contains(trigger.entity);
    });
}

std::vector<std::uint32_t> ThingStates::courseOf(std::size_t link) const {
    std::vector course{rig->links[link].grips[0]};
    std::ranges::transform(links[link].bends, std::back_inserter(course), &RopeBend::anchor);
    course.push_back(rig->links[link].grips[1]);
    return course;
}

std::vector<PointLoad> ThingStates::pullsOnStanding() const {
    std::vector<PointLoad> pulls;
    for (std::size_t index = 0; index < links.size(); ++index) {
        for (std::size_t end = 0; end < 2 && links[index].force > 0; ++end) {
            if (anchors[rig->links[index].grips[end]].holder == standingBlocksId) {
                pulls.push_back(links[index].loads[end]);
            }
        }
        for (const RopeBend& bend : links[index].bends) {
            if (links[index].force > 0 && anchors[bend.anchor].holder == standingBlocksId) {
                pulls.push_back(bend.load);
            }
        }
    }
    for (const Tie& tie : *ties.all) {
        for (std::size_t end = 0; end < 2; ++end) {
            if (tie.ends[end].holder == standingBlocksId) {
                tie.addLoadsOn(end, pulls);
            }
        }
    }
    gear.addPullsOnStanding(anchors, pulls);
    return pulls;
}

void ThingStates::addTo(Hasher& hasher, int frame) const {
    for (const auto& rigged : links) {
        hasher.add(rigged.isSnapped);
        for (const RopeBend& bend : rigged.bends) {
            hasher.add(anchors[bend.anchor].holder).addEach(anchors[bend.anchor].at);
        }
    }
    for (const Rig::Charge& charge : rig->charges) {
        hasher.add(spent->contains(charge.entity));
        if (isPrimed(charge)) {
            hasher.addEach(charge.blast.at).add(charge.delay);
        }
    }
    for (const Rig::Trigger& trigger : rig->triggers) {
        hasher.add(spent->contains(trigger.entity));
    }
    for (const Tie& tie : *ties.all) {
        hasher.add(tie.ends[0].holder)
            .add(tie.ends[1].holder)
            .add(tie.strands->size())
            .addEach(tie.state.slip)
            .add(tie.state.bend.w);
    }
    gear.addTo(hasher, anchors);
    for (const auto* fuses : {&*burning, &*running}) {
        for (const auto& [index, fuse] : *fuses) {
            hasher.add(index).add(fuse.frame - frame);
        }
    }
}

} // namespace corbel
