#include "engine/simulation/things/triggers.h"

#include "engine/simulation/blast.h"
#include "engine/simulation/checks/conditions.h"
#include "engine/simulation/gear/gear_figures.h"

namespace corbel {
namespace {

void fire(std::uint32_t index, int frame, const Cause& cause, Demolition& demolition) {
    ThingStates& things = demolition.editState().things;
    const Rig::Trigger& trigger = things.rig->triggers[index];
    const EventIndex fired =
        demolition.log({.type = EventType::Triggered, .at = trigger.at, .cause = cause, .thing = trigger.entity});
    things.spent.edit().insert(trigger.entity);
    things.running.edit()[index] = {frame, {fired}};
}

/// For each condition, the latest event about the blocks that it asks after, or else what set the last piece moving.
std::vector<Cause> causesOfHolding(std::span<const Condition* const> conditions, const SimulationState& state,
                                   const BuildingList& buildings) {
    std::vector<Subject> subjects;
    for (const Condition* condition : conditions) {
        subjects.push_back({condition->building, condition->building ? std::nullopt : condition->region()});
    }
    const SubjectIndex index(subjects, buildings);
    const std::vector<PieceId>& falling = state.pieces.falling();
    std::vector<Cause> causes(conditions.size(), falling.empty() ? Cause() : Cause{state.pieces[falling.back()].cause});
    std::vector<bool> isFound(conditions.size());
    std::size_t left = conditions.size();
    for (EventIndex number = state.events.size(); left > 0 && number-- > state.forgottenEvents;) {
        const Event& event = state.events[number];
        index.forEachAbout(event.block.building, event.at, [&](std::size_t subject) {
            if (event.type != EventType::Triggered && !isFound[subject]) {
                isFound[subject] = true;
                causes[subject] = {number};
                --left;
            }
        });
    }
    return causes;
}

} // namespace

bool fireTriggersOfZone(const std::string& zone, int frame, const Cause& cause, Demolition& demolition) {
    const ThingStates& things = demolition.state().things;
    const std::string wanted = foldName(zone);
    bool fired = false;
    for (std::uint32_t index = 0; index < things.rig->triggers.size() && !wanted.empty(); ++index) {
        if (const Rig::Trigger& trigger = things.rig->triggers[index];
            trigger.zone == wanted && !things.spent->contains(trigger.entity)) {
            fire(index, frame, cause, demolition);
            fired = true;
        }
    }
    return fired;
}

void fireTriggersThatHold(int frame, const BuildingList& buildings, Demolition& demolition) {
    SimulationState& state = demolition.editState();
    const std::pair now(state.events.size(), state.standingDigest);
    const bool hasChanged =
        std::exchange(state.things.watched, now) != now || frame == 0 || !state.pieces.falling().empty();
    std::vector<std::uint32_t> asked;
    std::vector<const Condition*> conditions;
    for (std::uint32_t index = 0; index < state.things.rig->triggers.size(); ++index) {
        const Rig::Trigger& trigger = state.things.rig->triggers[index];
        const int from = trigger.when ? trigger.when->frame.value_or(0) : 0;
        if (trigger.when && (frame == from || (frame > from && hasChanged)) &&
            !state.things.spent->contains(trigger.entity)) {
            asked.push_back(index);
            conditions.push_back(&*trigger.when);
        }
    }
    const std::vector<Finding> findings = examine(conditions, state, buildings);
    std::vector<std::uint32_t> due;
    std::vector<const Condition*> holding;
    for (std::size_t index = 0; index < asked.size(); ++index) {
        if (findings[index].holds()) {
            due.push_back(asked[index]);
            holding.push_back(conditions[index]);
        }
    }
    const std::vector<Cause> causes = causesOfHolding(holding, state, buildings);
    for (std::size_t index = 0; index < due.size(); ++index) {
        fire(due[index], frame, causes[index], demolition);
    }
}

std::vector<std::pair<Action, Cause>> takeDueActions(SimulationState& state) {
    std::vector<std::pair<Action, Cause>> due;
    const Shared<std::map<std::uint32_t, Fuse>> running = state.things.running;
    for (const auto& [index, fuse] : *running) {
        bool hasMore = false;
        for (const Action& action : state.things.rig->triggers[index].actions) {
            if (fuse.frame + action.frame == state.frame) {
                due.emplace_back(action, fuse.cause);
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
