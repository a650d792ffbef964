#include "editor/ui/viewport/effects.h"

#include "editor/ui/shell/preferences.h"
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

void Effects::advance(double seconds, std::vector<EffectEvent> effects) {
    constexpr double longestGap = 30;
    Playback& playback = *session_.playback();
    const double now = playback.state().frame - 1 + playback.blend();
    const double frames = now - std::exchange(time_, now);
    if (frames <= -1 || frames > longestGap) {
        dust_.clear();
    }
    dust_.advance(playback.isOver() ? seconds : std::clamp(frames, 0.0, longestGap) * frameTime);

    std::ranges::copy(playback.takeEffects(), std::back_inserter(effects));
    if (session_.mode().player() != nullptr) {
        creaks_.advance(seconds, session_, listener_.at, effects);
    }
    if (effects.empty()) {
        return;
    }
    const WorldView world = session_.world();
    for (const EffectEvent& effect : effects) {
        dust_.add(effect, world.materials, {session_.ground(), world.standing, world.pieces}, listener_.at);
    }
    mixer_.setVolume(std::pow(std::clamp(preferences::volume(), 0, 100) / 100.0, 2));
    mixer_.hear(effects, world.materials, listener_);
}

} // namespace corbel
