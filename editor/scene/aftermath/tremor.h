#pragma once

#include "editor/scene/picture.h"
#include "engine/runtime/effect_events.h"

namespace corbel {

/// What a viewer feels of a building, and is no part of the run: the shake that a quake or a heavy impact gives the
/// camera, and the grit that trickles from where it creaks.
class Tremor {
public:
    void add(const EffectEvent& effect, const MaterialTable& materials, const Vec3& eye);
    /// `ground` is the size of its acceleration, in m/s².
    void advance(double seconds, double ground = 0);

    [[nodiscard]] Camera shaken(Camera camera) const;
    void addTrickles(Picture& picture) const;

private:
    struct Trickle {
        Vec3 at;
        std::uint32_t color;
        double start;
    };

    std::vector<Trickle> trickles_;
    double unrest_ = 0;
    double time_ = 0;
};

} // namespace corbel
