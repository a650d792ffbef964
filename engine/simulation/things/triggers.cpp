#include "engine/simulation/things/triggers.h"

#include "engine/simulation/blast.h"
#include "engine/simulation/checks/conditions.h"
#include "engine/simulation/gear/gear_figures.h"

namespace corbel {
namespace {

template <class Test>
bool fireWhere(int frame, const Cause& cause, Demolition& demolition, const Test& isDue) {
    ThingStates& things = demolition.editState().things;
    bool fired = false;
    for (std::uint32_t index = 0; index < things.rig->triggers.size(); ++index) {
        if (const Rig::Trigger& trigger = things.rig->triggers[index];
            !things.spent->contains(trigger.entity) && isDue(trigger)) {
            things.spent.edit().insert(trigger.entity);
            things.running.edit()[index] = {
                frame,
                {demolition.log(
                    {.type = EventType::Triggered, .at = trigger.at, .cause = cause, .thing = trigger.entity})}};
            fired = true;
        }
    }
    return fired;
}

/// The latest event about the blocks that a condition asks after, or else the latest of all.
Cause causeOfHolding(const Condition& condition, const SimulationState& state, const BuildingList& buildings) {
    const std::vector<BuildingId> named =
        condition.building ? buildings.idsNamed(*condition.building) : std::vector<BuildingId>();
    const std::optional<Box> region = condition.region();
    for (EventIndex index = state.events.size(); index-- > state.forgottenEvents;) {
        const Event& event = state.events[index];
        const bool isAbout = condition.building ? std::ranges::count(named, event.block.building) > 0
                                                : !region || region->contains(event.at);
        if (isAbout && event.type != EventType::Triggered) {
            return {index};
        }
    }
    return state.pieces.falling().empty() ? Cause() : Cause{state.pieces[state.pieces.falling().back()].cause};
}

} // namespace

bool fireTriggersOfZone(const std::string& zone, int frame, const Cause& cause, Demolition& demolition) {
    return fireWhere(frame, cause, demolition, [wanted = foldName(zone)](const Rig::Trigger& trigger) {
        return !wanted.empty() && trigger.zone == wanted;
    });
}

void fireTriggersThatHold(int frame, const BuildingList& buildings, Demolition& demolition) {
    SimulationState& state = demolition.editState();
    const std::pair now(state.events.size(), state.standingDigest);
    const bool hasChanged =
        std::exchange(state.things.watched, now) != now || frame == 0 || !state.pieces.falling().empty();
    for (const Rig::Trigger& trigger : state.things.rig->triggers) {
        const int from = trigger.when ? trigger.when->frame.value_or(0) : 0;
        if (trigger.when && (frame == from || (frame > from && hasChanged)) &&
            !state.things.spent->contains(trigger.entity) && examine(*trigger.when, state, buildings).holds()) {
            fireWhere(frame, causeOfHolding(*trigger.when, state, buildings), demolition,
                      [&](const Rig::Trigger& other) { return &other == &trigger; });
        }
    }
}

std::vector<std::pair<const Action*, Cause>> takeDueActions(SimulationState& state) {
    std::vector<std::pair<const Action*, Cause>> due;
    const Shared<std::map<std::uint32_t, Fuse>> running = state.things.running;
    for (const auto& [index, fuse] : *running) {
        bool hasMore = false;
        for (const Action& action : state.things.rig->triggers[index].actions) {
            if (fuse.frame + action.frame == state.frame) {
                due.emplace_back(&action, fuse.cause);
            }
            hasMore = hasMore || fuse.frame + action.frame > state.frame;
        }
        if (!hasMore) {
            state.things.running.edit().erase(index);
        }
    }
    return due;
}

bool setOffCharges(Demolition& demolition) {
    SimulationState& state = demolition.editState();
    ThingStates& things = state.things;
    std::vector<std::tuple<BlastAction, Cause, double>> blasts;
    const Shared<std::map<std::uint32_t, Fuse>> burning = things.burning;
    for (const auto& [index, fuse] : *burning) {
        if (fuse.frame <= state.frame) {
            const Rig::Charge& charge = things.rig->charges[index];
            BlastAction blast = charge.blast;
            blast.at =
                clamp(things.anchors[charge.entity].poseAmong(state.pieces).position, worldBounds.min, worldBounds.max);
            things.burning.edit().erase(index);
            things.spent.edit().insert(charge.entity);
            blasts.emplace_back(
                blast,
                Cause{demolition.log(
                    {.type = EventType::Detonated, .at = blast.at, .cause = fuse.cause, .thing = charge.entity})},
                charge.isStuck ? gear::chargeCore : 0);
        }
    }
    for (const auto& [blast, cause, core] : blasts) {
        applyBlast(blast, cause, demolition, core);
    }
    return !blasts.empty();
}

} // namespace corbel
