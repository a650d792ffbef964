#include "editor/ui/viewport/effects.h"

#include "editor/ui/shell/preferences.h"

namespace corbel {

void Effects::followRun() {
    if (std::exchange(run_, session_.runNumber()) != run_) {
        tremor_ = {};
    }
    if (session_.playback() == nullptr) {
        speaker_.reset();
    } else if (!speaker_) {
        speaker_.emplace(mixer_);
    }
}

void Effects::advance(double seconds, std::vector<EffectEvent> effects) {
    const SimulationState& state = session_.playback()->state();
    const double ground = length(state.forcing.groundAccelerationIn(state.frame));
    tremor_.advance(seconds, ground);
    std::ranges::copy(session_.playback()->takeEffects(), std::back_inserter(effects));
    if (session_.mode().player() != nullptr) {
        creaks_.advance(seconds, session_, listener_.at, effects);
    }
    if (effects.empty() && !state.forcing.isUnderWay()) {
        return;
    }
    const WorldView world = session_.world();
    for (const EffectEvent& effect : effects) {
        tremor_.add(effect, world.materials, listener_.at);
    }
    mixer_.setVolume(std::pow(std::clamp(preferences::volume(), 0, 100) / 100.0, 2));
    mixer_.hear(effects, world.materials, listener_);
    mixer_.hearForcing(seconds, ground, length(state.forcing.windVelocityIn(state.frame)), listener_);
}

} // namespace corbel
