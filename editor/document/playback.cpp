#include "editor/document/playback.h"

#include "engine/physics/constants.h"
#include "engine/simulation/expectations.h"

#include <chrono>

namespace corbel {
namespace {

using Clock = std::chrono::steady_clock;

} // namespace

Playback::Playback(const Level& level, const Scenario& scenario) : history_(level, scenario.actions) {}

void Playback::setPlaying(bool playing) {
    playing_ = playing;
    owed_ = 1;
}

bool Playback::isOver() const {
    const std::vector<Action>& actions = history_.simulation().actions();
    return state().frame >= limits::frames || (state().frame > 0 && state().pieces.falling().empty() &&
                                               (actions.empty() || actions.back().frame < state().frame));
}

void Playback::step() {
    earlier_ = state().pieces;
    const auto start = Clock::now();
    if (history_.step()) {
        stepMilliseconds_ = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    }
}

void Playback::advance(double seconds) {
    const auto deadline = Clock::now() + std::chrono::milliseconds(25);
    owed_ += playing_ ? seconds * framesPerSecond : 0;
    while (playing_ && owed_ >= 1) {
        step();
        playing_ = !isOver();
        owed_ = Clock::now() < deadline ? owed_ - 1 : owed_ - std::floor(owed_);
    }
}

void Playback::seek(int frame) {
    playing_ = false;
    frame == state().frame + 1 ? step() : history_.seek(std::clamp(frame, 0, limits::frames));
}

void Playback::act(Action::Deed deed) {
    const bool playsOn = playing_ || isOver() || state().frame == 0;
    history_.act(std::move(deed));
    step();
    setPlaying(playsOn);
}

Scenario Playback::asScenario(std::string name) const {
    Scenario scenario{std::move(name), state().frame, history_.simulation().actions()};
    std::erase_if(scenario.actions, [&](const Action& action) { return action.frame >= scenario.frames; });
    return expecting(std::move(scenario), state());
}

} // namespace corbel
