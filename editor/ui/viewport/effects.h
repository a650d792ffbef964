#pragma once

#include "editor/audio/speaker.h"
#include "editor/document/session.h"
#include "editor/scene/aftermath/tremor.h"
#include "editor/ui/viewport/creaks.h"

namespace corbel {

/// The sound and the tremor of the running simulation.
class Effects {
public:
    explicit Effects(Session& session) : session_(session) {}

    [[nodiscard]] const Tremor& tremor() const { return tremor_; }
    void watchFrom(const Camera& camera) { listener_ = {camera.eye, camera.right()}; }

    /// Takes in the simulation's new effect events, and these.
    void advance(double seconds, std::vector<EffectEvent> effects);
    /// The audio device is open only while a simulation runs.
    void followRun();

private:
    Session& session_;
    Tremor tremor_;
    Creaks creaks_;
    Listener listener_;
    Mixer mixer_;
    std::optional<Speaker> speaker_;
    int run_ = 0;
};

} // namespace corbel
