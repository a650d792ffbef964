#pragma once

#include "engine/core/nature.h"
#include "engine/level/forcing/forcing_actions.h"

namespace corbel {

/// The ground's acceleration through one quake, in m/s².
class GroundMotion {
public:
    /// Stiff houses swing too fast for one sample a frame.
    static constexpr int samplesPerFrame = 4;
    static constexpr double step = frameTime / samplesPerFrame;

    explicit GroundMotion(QuakeAction quake);

    [[nodiscard]] const QuakeAction& quake() const { return quake_; }
    [[nodiscard]] int frames() const { return static_cast<int>(samples_.size() - 1) / samplesPerFrame + 1; }
    /// It is zero before the first and after the last.
    [[nodiscard]] Vec3 sample(int index) const {
        return index >= 0 && index < std::ssize(samples_) ? samples_[index] : Vec3(0);
    }
    [[nodiscard]] Vec3 meanOver(int frame) const;

private:
    QuakeAction quake_;
    std::vector<Vec3> samples_; ///< each at the middle of its step
};

} // namespace corbel
