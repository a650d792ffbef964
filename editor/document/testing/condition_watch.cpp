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
    for (const Condition& condition : scenario.conditions) {
        const int due = scenario.frameOf(condition);
        const bool isDue = frame == due || (frame < due && playback->isOver()) || (frame > due && !condition.frame);
        const bool isMarked = chosen_ ? chosen_ == verdicts_.size() : isDue;
        const Finding finding = examine(condition, playback->state(), buildings);
        verdicts_.push_back({condition, finding, isDue});
        for (const Measure measure : allMeasures) {
            if (isMarked && finding.isUnmet[measure]) {
                std::ranges::copy(offendersOf(condition, measure, finding, playback->state(), buildings),
                                  std::back_inserter(offenders_));
            }
        }
    }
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
