#pragma once

#include "editor/audio/speaker.h"
#include "editor/document/session.h"
#include "editor/scene/dust.h"
#include "editor/ui/viewport/creaks.h"

namespace corbel {

/// The dust and the sound of the running simulation.
class Effects {
public:
    explicit Effects(Session& session) : session_(session) {}

    [[nodiscard]] const Dust& dust() const { return dust_; }
    void watchFrom(const Camera& camera) { listener_ = {camera.eye, camera.right()}; }

    /// Takes in the simulation's new effect events, and these. Dust keeps to the simulation's time, and so hangs still
    /// in a pause; once all is at rest it drifts on by `seconds`.
    void advance(double seconds, std::vector<EffectEvent> effects);
    /// The audio device is open only while a simulation runs.
    void followRun();

private:
    Session& session_;
    Dust dust_;
    Creaks creaks_;
    Listener listener_;
    Mixer mixer_;
    std::optional<Speaker> speaker_;
    int run_ = 0;
    double time_ = 0; ///< in frames, as drawn
};

} // namespace corbel
