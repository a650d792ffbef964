#include "editor/document/modes/playback.h"

#include "engine/physics/constants.h"
#include "engine/simulation/runs/run_warnings.h"
#include "engine/simulation/testing/expectations.h"

namespace corbel {

Playback::Playback(const Level& level, const Scenario& scenario, std::size_t historyBytes)
    : thread_(level, scenario.actions, historyBytes), scenario_(scenario), actions_(scenario.actions),
      state_(unhashedStart(level)) {
    std::ranges::stable_sort(actions_, {}, &Action::frame);
}

void Playback::setPlaying(bool playing) {
    playing_ = playing;
    hasRunOut_ = false;
    owed_ = 1;
    pausedBy_.reset();
}

void Playback::setClockRunning(bool running) {
    if (!std::exchange(isClockRunning_, running) && running && !playing_) {
        setPlaying(true);
    }
}

bool Playback::isOver() const {
    const std::vector<Action>& actions = *record_.actions;
    return state_.frame >= limits::frames || (state_.frame > 0 && !isClockRunning_ && state_.isAtRest() &&
                                              (actions.empty() || actions.back().frame < state_.frame));
}

void Playback::pauseIfDue(std::size_t firstNewEvent) {
    for (std::size_t index = firstNewEvent; index < state_.events.size() && pauseOn_ && !pausedBy_; ++index) {
        pausedBy_ = state_.events[index].type == pauseOn_ ? std::optional<EventIndex>(index) : std::nullopt;
    }
    const bool isSettling = lingers_ && Aftermath::of(state_).isAstir() && state_.frame < limits::frames;
    hasRunOut_ = !pausedBy_ && isOver() && !isSettling;
    playing_ = !pausedBy_ && !hasRunOut_;
}

bool Playback::showNext(bool waits) {
    std::optional<SimulationThread::Frame> next = thread_.take(waits);
    if (!next) {
        return false;
    }
    const SimulationState before = std::exchange(state_, std::move(next->state));
    const bool stepped = state_.frame == before.frame + 1;
    earlier_ = stepped ? before.pieces : state_.pieces;
    record_ = std::move(next->record);
    meshes_ = std::move(next->meshes);
    brokenStanding_ = std::move(next->brokenStanding);
    stepMilliseconds_ = next->milliseconds.value_or(stepMilliseconds_);
    wanted_ = wanted_ == state_.frame ? std::nullopt : wanted_;
    if (stepped) {
        std::ranges::copy(Aftermath::of(state_).effects, std::back_inserter(effects_));
        std::ranges::move(warningsSince(before, state_), std::back_inserter(warnings_));
    }
    if (playing_ && stepped) {
        pauseIfDue(before.events.size());
    }
    return true;
}

void Playback::advance(double seconds) {
    while (wanted_ && showNext(false)) {
    }
    if (wanted_ || !playing_) {
        return;
    }
    for (owed_ += seconds * framesPerSecond; playing_ && owed_ >= 1 && showNext(false);) {
        --owed_;
    }
    // Time that the steps could not fill is dropped.
    owed_ = std::min(owed_, 2.0);
}

void Playback::wait() {
    while (wanted_) {
        showNext(true);
    }
}

void Playback::seek(int frame) {
    setPlaying(false);
    frame = std::clamp(frame, 0, limits::frames);
    if (frame == this->frame()) {
        return;
    }
    // The next frame comes by itself.
    if (frame != this->frame() + 1) {
        thread_.seek(frame);
    }
    wanted_ = frame;
    advance(0);
}

void Playback::act(Action::Operation operation) {
    setPlaying(playing_ || hasRunOut_);
    std::erase_if(actions_, [&](const Action& action) { return action.frame > state_.frame; });
    actions_.push_back({state_.frame, operation});
    thread_.act(state_.frame, std::move(operation));
    wanted_ = state_.frame + 1;
}

Scenario Playback::asScenario(std::string name) const {
    Scenario scenario{std::move(name), state_.frame, *record_.actions};
    std::erase_if(scenario.actions, [&](const Action& action) { return action.frame >= scenario.frames; });
    return expecting(std::move(scenario), state_);
}

} // namespace corbel
