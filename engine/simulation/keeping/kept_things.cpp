#include "engine/simulation/keeping/kept_things.h"

#include "engine/core/nature.h"
#include "engine/level/things/hosts.h"
#include "engine/math/trigonometry.h"
#include "engine/simulation/conditions/conditions.h"

namespace corbel {

namespace {

Vec3 inWorld(const Vec3& point) {
    return clamp(point, worldBounds.min, worldBounds.max);
}

Entity entityAfter(Entity entity, const Pose& moved) {
    const Quat turn = moved.rotation * entity.pose().rotation;
    const Vec3 back = turn * Vec3(0, 0, 1);
    const auto degreesOf = [](double y, double x) { return glm::degrees(arcTangent(y, x)); };
    const auto setAngle = [&](const char* name, double degrees) {
        if (const PropertyRule* rule = propertyRuleOf(entity.kind(), name)) {
            entity.properties[name] = std::clamp(degrees, rule->least, rule->most);
        }
    };
    entity.at = inWorld(moved.position);
    entity.yaw = degreesOf(back.x, back.z);
    setAngle("pitch", degreesOf(-back.y, std::sqrt(back.x * back.x + back.z * back.z)));
    setAngle("roll", degreesOf((turn * Vec3(1, 0, 0)).y, (turn * upward).y));
    return entity;
}

Link linkAfter(Link link, const Rig::Link& rigged, const std::array<Pose, 2>& grips) {
    if (link.type == LinkType::Rope) {
        link.length = link.ropeLength();
    } else {
        link.pivot = grips[0].position;
    }
    for (std::size_t end = 0; end < 2; ++end) {
        link.ends[end] = grips[end].toWorld(rigged.inBlocks[end]);
    }
    if (link.limits) {
        const double angle = glm::degrees(
            hingeAngle(rigged.constraint.axis, rigged.constraint.limits, grips[0].rotation, grips[1].rotation));
        for (double& limit : *link.limits) {
            limit = std::clamp(limit - angle, -360.0, 360.0);
        }
    }
    link.axis = link.type == LinkType::Hinge ? grips[0].rotation * link.axis : link.axis;
    return link;
}

template <class Change>
void changeEntity(EntityId id, Level& level, const Change& change) {
    Entity entity = level.entities[id];
    change(entity);
    level.entities.set(id, std::move(entity));
}

/// Returns the entities that are under way.
std::set<EntityId> keepFuses(const SimulationState& state, Level& level) {
    const ThingStates& things = state.things;
    std::set<EntityId> underWay;
    for (const auto& [index, fuse] : *things.burning) {
        if (const Rig::Charge& charge = things.rig->charges[index]; !charge.isStuck) {
            underWay.insert(charge.entity);
            changeEntity(charge.entity, level,
                         [left = fuse.frame - state.frame](Entity& entity) { entity.due = std::max(0, left); });
        }
    }
    for (const auto& [index, fuse] : *things.running) {
        const Rig::Trigger& trigger = things.rig->triggers[index];
        underWay.insert(trigger.entity);
        changeEntity(trigger.entity, level, [&, passed = state.frame - fuse.frame](Entity& entity) {
            entity.due = std::max(0, -passed);
            entity.actions = actionsFrom(std::max(0, passed), trigger.actions);
        });
    }
    return underWay;
}

void keepWaitingTriggers(const SimulationState& state, Level& level) {
    std::map<EntityId, Condition> waiting;
    std::vector<Condition*> conditions;
    for (const Rig::Trigger& trigger : state.things.rig->triggers) {
        if (trigger.when && !state.things.spent->contains(trigger.entity)) {
            conditions.push_back(&(waiting[trigger.entity] = *trigger.when));
        }
    }
    countFromNow(conditions, state, level.buildings);
    for (const auto& [id, condition] : waiting) {
        changeEntity(id, level, [&when = condition](Entity& entity) {
            entity.when->frame = when.frame;
            entity.when->ranges = when.ranges;
        });
    }
}

void keepEntities(const SimulationState& state, Level& level) {
    keepWaitingTriggers(state, level);
    const std::set<EntityId> underWay = keepFuses(state, level);
    for (const EntityId id : level.entities.ids()) {
        const Anchor& anchor = state.things.anchors[id];
        if (!underWay.contains(id) && (anchor.isGone || state.things.spent->contains(id))) {
            level.entities.remove(id);
        } else if (anchor.isOnPiece() || anchor.isGone) {
            level.entities.set(id, entityAfter(level.entities[id], anchor.poseAmong(state.pieces)));
        }
    }
}

void keepLinks(const SimulationState& state, Level& level) {
    const ThingStates& things = state.things;
    for (std::size_t index = 0; index < things.links.size(); ++index) {
        const Rig::Link& rigged = things.rig->links[index];
        const Anchor& first = things.anchors[rigged.grips[0]];
        const Anchor& second = things.anchors[rigged.grips[1]];
        if (things.links[index].isSnapped || first.isGone || second.isGone) {
            level.links.remove(rigged.link);
        } else if (first.isOnPiece() || second.isOnPiece()) {
            level.links.set(rigged.link, linkAfter(level.links[rigged.link], rigged,
                                                   {first.poseAmong(state.pieces), second.poseAmong(state.pieces)}));
        }
    }
    const HostFinder hosts(level);
    for (const LinkId id : level.links.idsWhere([&](const Link& link) {
             return !hosts.hostsOf(link) || !worldBounds.contains(link.grip(0)) ||
                    !std::ranges::all_of(link.ends, [](const Vec3& end) { return worldBounds.contains(end); });
         })) {
        level.links.remove(id);
    }
}

Vec3 placeOfAnchor(std::uint32_t anchor, const SimulationState& state) {
    return inWorld(state.things.anchors[anchor].poseAmong(state.pieces).position);
}

/// The lit ones come first and are lit again, before the others are there to be lit with them.
void addStuckCharges(const SimulationState& state, std::vector<Action>& actions) {
    const std::vector<Rig::Charge>& charges = state.things.rig->charges;
    const auto stick = [&](const Rig::Charge& charge, int frames) {
        actions.push_back({0, GearAction{.use = GearAction::Use::Stick,
                                         .at = placeOfAnchor(charge.entity, state),
                                         .delay = frames * frameTime}});
    };
    const std::size_t first = actions.size();
    for (const auto& [index, fuse] : *state.things.burning) {
        if (charges[index].isStuck) {
            stick(charges[index], std::max(0, fuse.frame - state.frame));
        }
    }
    if (actions.size() > first) {
        actions.push_back({0, DetonateAction{std::string(GearAction::stuckCharge)}});
    }
    for (std::uint32_t index = 0; index < charges.size(); ++index) {
        if (state.things.isPrimed(charges[index]) && !state.things.burning->contains(index)) {
            stick(charges[index], charges[index].delay);
        }
    }
}

} // namespace

void keepThings(const SimulationState& state, Level& level) {
    keepEntities(state, level);
    keepLinks(state, level);
}

std::vector<Action> gearAtWork(const SimulationState& state) {
    using Use = GearAction::Use;
    const GearState& gear = state.things.gear;
    const auto isHeld = [&](std::uint32_t anchor) { return state.things.anchors[anchor].holder != groundId; };
    std::vector<Action> actions;
    addStuckCharges(state, actions);
    for (const Cable& cable : gear.cables) {
        if (isHeld(cable.anchor)) {
            actions.push_back({0, GearAction{.use = cable.gear == Gear::Winch ? Use::Winch : Use::Swing,
                                             .at = placeOfAnchor(cable.anchor, state),
                                             .to = inWorld(cable.to),
                                             .age = cable.age}});
        }
    }
    if (gear.hold && isHeld(gear.hold->anchor)) {
        actions.push_back({0, GearAction{Use::Grab, placeOfAnchor(gear.hold->anchor, state)}});
        actions.push_back({0, GearAction{Use::Carry, inWorld(gear.hold->at)}});
    }
    if (gear.feet && isHeld(*gear.feet)) {
        actions.push_back({0, GearAction{Use::Stand, placeOfAnchor(*gear.feet, state)}});
    }
    for (const GameBody& body : gear.bodies) {
        if (body.isThere) {
            actions.push_back({0, body.box});
        }
    }
    return actions;
}

std::vector<Action> actionsFrom(int frame, std::span<const Action> actions) {
    std::vector<Action> later;
    for (const Action& action : actions) {
        if (action.frame >= frame) {
            later.emplace_back(action).frame -= frame;
        }
    }
    return later;
}

void countFromNow(std::span<Condition* const> conditions, const SimulationState& state, const BuildingList& buildings) {
    // More than a level can hold, for a count that has been passed for good.
    constexpr double never = std::numeric_limits<std::int32_t>::max();
    const std::vector<Finding> findings = examine(conditions, state, buildings);
    for (std::size_t index = 0; index < conditions.size(); ++index) {
        Condition& condition = *conditions[index];
        if (condition.frame) {
            condition.frame = std::max(0, *condition.frame - state.frame);
        }
        if (std::optional<Condition::Range>& range = condition.ranges[Measure::Broken]; range && range->least < never) {
            const double broken = findings[index].values[Measure::Broken].value_or(0);
            range = broken > range->most ? Condition::Range{never, never}
                                         : Condition::Range{std::max(0.0, range->least - broken), range->most - broken};
        }
    }
}

} // namespace corbel
