#pragma once

#include "engine/core/hash.h"
#include "engine/level/scenario.h"
#include "engine/simulation/state/event.h"
#include "engine/simulation/sway/sway.h"

namespace corbel {

/// The quakes and the wind that are under way, and how the buildings answer. Each stays for one frame past its end, in
/// which the pieces feel that it has stopped.
struct Forcing {
    struct Quake {
        std::shared_ptr<const GroundMotion> motion;
        int start = 0;
    };
    struct Wind {
        WindAction action;
        int start = 0;

        /// In this run.
        [[nodiscard]] int framesBlownBy(int frame) const { return frame - start - action.age; }
        [[nodiscard]] bool isOverBy(int frame) const { return frame - start >= action.frames(); }
    };

    std::vector<Quake> quakes; ///< their motions add up
    std::optional<Wind> wind;
    Cause cause;              ///< the action that began the latest of those
    std::optional<Sway> sway; ///< until it has died away; never under the classic rules

    [[nodiscard]] bool isUnderWay() const { return !quakes.empty() || wind; }
    [[nodiscard]] bool isCalm() const { return !isUnderWay() && !sway; }
    /// The mean through a frame.
    [[nodiscard]] Vec3 groundAccelerationIn(int frame) const;
    [[nodiscard]] Vec3 windVelocityIn(int frame) const;
    [[nodiscard]] Excitation excitationIn(int frame) const;
    /// With which a run that starts at this frame goes on.
    [[nodiscard]] std::vector<Action> restFrom(int frame) const;
    void addTo(Hasher& hasher, int frame) const;
};

} // namespace corbel
