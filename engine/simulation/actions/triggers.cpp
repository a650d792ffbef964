#include "engine/simulation/actions/triggers.h"

#include "engine/simulation/conditions/conditions.h"

namespace corbel {
namespace {

void fire(std::uint32_t index, int frame, const Cause& cause, Demolition& demolition) {
    ThingStates& things = demolition.things();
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

void fireTriggersThatHold(int frame, Demolition& demolition) {
    const BuildingList& buildings = demolition.level().buildings;
    const SimulationState& state = demolition.state();
    const std::pair now(state.events.size(), state.standingDigest);
    const bool hasChanged =
        std::exchange(demolition.things().watched, now) != now || frame == 0 || !state.pieces.falling().empty();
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

std::vector<std::pair<Action, Cause>> takeDueActions(int frame, ThingStates& things) {
    std::vector<std::pair<Action, Cause>> due;
    const Shared<std::map<std::uint32_t, Fuse>> running = things.running;
    for (const auto& [index, fuse] : *running) {
        bool hasMore = false;
        for (const Action& action : things.rig->triggers[index].actions) {
            if (fuse.frame + action.frame == frame) {
                due.emplace_back(action, fuse.cause);
            }
            hasMore = hasMore || fuse.frame + action.frame > frame;
        }
        if (!hasMore) {
            things.running.edit().erase(index);
        }
    }
    return due;
}

} // namespace corbel
