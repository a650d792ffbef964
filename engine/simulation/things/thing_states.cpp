#include "engine/simulation/things/thing_states.h"

#include "engine/core/nature.h"
#include "engine/level/things/hosts.h"
#include "engine/math/trigonometry.h"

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
        std::vector<EntityId> actors = level_.entities.idsWhere([](const Entity& entity) {
            return entity.kind() == EntityKind::Charge || entity.kind() == EntityKind::Trigger;
        });
        std::ranges::stable_sort(actors, {}, [&](EntityId id) {
            return std::tuple(placeKeyOf(level_.entities[id].at), std::string_view(level_.entities[id].name));
        });
        std::ranges::for_each(actors, [&](EntityId id) { addActor(id, level_.entities[id]); });

        std::vector<LinkId> links = level_.links.ids();
        std::ranges::stable_sort(links, {}, [&](LinkId id) {
            const Link& link = level_.links[id];
            return std::tuple(placeKeyOf(link.ends[0]), placeKeyOf(link.ends[1]), link.type);
        });
        std::ranges::for_each(links, [&](LinkId id) { addTie(id, level_.links[id]); });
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
            rig.charges.push_back(
                {id, foldName(entity.name), blast, floorToInt(entity.number("delay") * framesPerSecond + 0.5)});
            return;
        }
        const std::optional<Condition> when = entity.when ? resolved(*entity.when) : std::nullopt;
        rig.triggers.push_back({id, entity.at, foldName(entity.text("zone")), when, entity.actions});
        rig.lastAwaitedFrame = std::max(rig.lastAwaitedFrame, when ? when->frame.value_or(0) : 0);
    }

    void addTie(LinkId id, const Link& link) {
        // More than the thickness of a block, since its far corner swings round the pivot too.
        constexpr double clearanceShare = 1.25;
        const std::optional<std::array<Host, 2>> hosts = hosts_.hostsOf(link);
        if (!hosts) {
            return;
        }
        Rig::Tie tie{id, {.type = link.type, .length = link.ropeLength(), .axis = normalize(link.axis)}};
        if (link.limits) {
            tie.constraint.limits = {glm::radians((*link.limits)[0]), glm::radians((*link.limits)[1])};
        }
        tie.constraint.strength = link.strength.value_or(tie.constraint.strength);
        for (std::size_t end = 0; end < 2; ++end) {
            tie.constraint.clearance =
                std::max(tie.constraint.clearance, clearanceShare * (*hosts)[end].block.kind.size());
            tie.grips[end] = things_.anchors.add(anchorOn((*hosts)[end], link.grip(end)));
            tie.inBlocks[end] = link.ends[end] - link.grip(end);
        }
        things_.rig.edit().ties.push_back(tie);
        things_.ties.append({});
    }

    const Level& level_;
    const PieceSet& rubble_;
    HostFinder hosts_;
    std::map<std::uint32_t, PieceId> kept_;
    ThingStates things_;
};

Entity entityAfter(Entity entity, const Pose& moved) {
    const Quat turn = moved.rotation * entity.pose().rotation;
    const Vec3 back = turn * Vec3(0, 0, 1);
    const auto degreesOf = [](double y, double x) { return glm::degrees(arcTangent(y, x)); };
    const auto setAngle = [&](const char* name, double degrees) {
        if (const PropertyRule* rule = propertyRuleOf(entity.kind(), name)) {
            entity.properties[name] = std::clamp(degrees, rule->least, rule->most);
        }
    };
    entity.at = clamp(moved.position, worldBounds.min, worldBounds.max);
    entity.yaw = degreesOf(back.x, back.z);
    setAngle("pitch", degreesOf(-back.y, std::sqrt(back.x * back.x + back.z * back.z)));
    setAngle("roll", degreesOf((turn * Vec3(1, 0, 0)).y, (turn * upward).y));
    return entity;
}

Link linkAfter(Link link, const Rig::Tie& tie, const std::array<Pose, 2>& grips) {
    if (link.type == LinkType::Rope) {
        link.length = link.ropeLength();
    } else {
        link.pivot = grips[0].position;
    }
    for (std::size_t end = 0; end < 2; ++end) {
        link.ends[end] = grips[end].toWorld(tie.inBlocks[end]);
    }
    if (link.limits) {
        const double angle =
            glm::degrees(hingeAngle(tie.constraint.axis, tie.constraint.limits, grips[0].rotation, grips[1].rotation));
        for (double& limit : *link.limits) {
            limit = std::clamp(limit - angle, -360.0, 360.0);
        }
    }
    link.axis = link.type == LinkType::Hinge ? grips[0].rotation * link.axis : link.axis;
    return link;
}

} // namespace

ThingStates ThingStates::of(const Level& level, const PieceSet& rubble) {
    return level.entities.nextId() == 0 && level.links.empty() ? ThingStates() : Rigger(level, rubble).run();
}

std::vector<PointLoad> ThingStates::pullsOnStanding() const {
    std::vector<PointLoad> pulls;
    for (std::size_t index = 0; index < ties.size(); ++index) {
        for (std::size_t end = 0; end < 2 && ties[index].force > 0; ++end) {
            if (anchors[rig->ties[index].grips[end]].holder == standingBlocksId) {
                pulls.push_back(ties[index].loads[end]);
            }
        }
    }
    gear.addPullsOnStanding(anchors, pulls);
    return pulls;
}

void ThingStates::addTo(Hasher& hasher, int frame) const {
    for (const auto& tie : ties) {
        hasher.add(tie.isSnapped);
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
    gear.addTo(hasher, anchors);
    for (const auto* fuses : {&*burning, &*running}) {
        for (const auto& [index, fuse] : *fuses) {
            hasher.add(index).add(fuse.frame - frame);
        }
    }
}

void ThingStates::keepIn(Level& level, const PieceSet& pieces) const {
    for (const EntityId id : level.entities.ids()) {
        if (anchors[id].isGone || spent->contains(id)) {
            level.entities.remove(id);
        } else if (anchors[id].isOnPiece()) {
            level.entities.set(id, entityAfter(level.entities[id], anchors[id].poseAmong(pieces)));
        }
    }
    for (std::size_t index = 0; index < ties.size(); ++index) {
        const Rig::Tie& tie = rig->ties[index];
        const Anchor& first = anchors[tie.grips[0]];
        const Anchor& second = anchors[tie.grips[1]];
        if (ties[index].isSnapped || first.isGone || second.isGone) {
            level.links.remove(tie.link);
        } else if (first.isOnPiece() || second.isOnPiece()) {
            level.links.set(tie.link,
                            linkAfter(level.links[tie.link], tie, {first.poseAmong(pieces), second.poseAmong(pieces)}));
        }
    }
}

} // namespace corbel
