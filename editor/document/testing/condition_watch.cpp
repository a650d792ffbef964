#include "editor/document/testing/condition_watch.h"

#include "editor/document/session.h"

namespace corbel {

void ConditionWatch::update() {
    const Playback* playback = session_.mode().kind() == ModeKind::Simulate ? session_.playback() : nullptr;
    const int frame = playback != nullptr ? playback->state().frame : -1;
    const Moment now{session_.course(), frame, session_.document().revision(), session_.scenario(), chosen_};
    if (std::exchange(known_, now) == now) {
        return;
    }
    verdicts_.clear();
    offenders_.clear();
    if (playback == nullptr) {
        return;
    }
    const Scenario scenario = session_.chosenScenario();
    const BuildingList& buildings = session_.document().level().buildings;
    std::vector<const Condition*> conditions;
    std::ranges::for_each(scenario.conditions, [&](const Condition& condition) { conditions.push_back(&condition); });
    const std::vector<Finding> findings = examine(conditions, playback->state(), buildings);
    std::vector<Offence> offences;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const Condition& condition = *conditions[index];
        const int due = scenario.frameOf(condition);
        const bool isDue = frame == due || (frame < due && playback->isOver()) || (frame > due && !condition.frame);
        verdicts_.push_back({condition, findings[index], isDue});
        if (chosen_ ? chosen_ == index : isDue) {
            addOffences(condition, findings[index], offences);
        }
    }
    forEachOffender(offences, playback->state(), buildings,
                    [&](std::size_t, const Sighting& seen) { offenders_.push_back(seen); });
}

const std::vector<ConditionWatch::Verdict>& ConditionWatch::verdicts() {
    update();
    return verdicts_;
}

const std::vector<Sighting>& ConditionWatch::offenders() {
    update();
    return offenders_;
}

} // namespace corbel
