#include "editor/ui/effects.h"

#include "editor/ui/preferences.h"
#include "engine/physics/constants.h"

namespace corbel {

void Effects::followRun() {
    if (std::exchange(run_, session_.runNumber()) != run_) {
        dust_.clear();
        time_ = 0;
    }
    if (session_.playback() == nullptr) {
        speaker_.reset();
    } else if (!speaker_) {
        speaker_.emplace(mixer_);
    }
}

void Effects::advance(double seconds, std::vector<Happening> happenings) {
    constexpr double longestGap = 30;
    Playback& playback = *session_.playback();
    const double now = playback.state().frame - 1 + playback.blend();
    const double frames = now - std::exchange(time_, now);
    if (frames <= -1 || frames > longestGap) {
        dust_.clear();
    }
    dust_.advance(playback.isOver() ? seconds : std::clamp(frames, 0.0, longestGap) * frameTime);

    std::ranges::copy(playback.takeHappenings(), std::back_inserter(happenings));
    if (happenings.empty()) {
        return;
    }
    const WorldView world = session_.world();
    for (const Happening& happening : happenings) {
        dust_.add(happening, world.materials, {session_.ground(), world.standing, world.pieces}, ears_.at);
    }
    mixer_.setVolume(std::pow(std::clamp(preferences::volume(), 0, 100) / 100.0, 2));
    mixer_.hear(happenings, world.materials, ears_);
}

} // namespace corbel
