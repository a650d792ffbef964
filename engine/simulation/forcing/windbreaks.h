#pragma once

#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// Finds where the wind meets things. A wake closes in from the edges of what makes it, so a wall shelters far and a
/// post hardly at all. It may be asked on any thread.
class Windbreaks {
public:
    /// Nothing shelters further than this, in metres.
    static constexpr double reach = 40;

    /// A part of a surface, with its area across the wind.
    struct Patch {
        Vec3 at;
        double area;
    };

    /// `way` is of unit length.
    Windbreaks(const SimulationState& state, const Vec3& way);

    /// Those of a solid that are not sheltered, in the ground or under water.
    void addOpenPatches(const Convex& solid, GroundField& ground, std::vector<Patch>& patches) const;
    /// Holds all that can shelter something in `box`.
    static Box upwindOf(const Box& box, const Vec3& way);

private:
    [[nodiscard]] bool isSheltered(const Vec3& at) const;
    [[nodiscard]] std::optional<double> distanceAlong(const Ray& ray, double most) const;

    BlockGrid standing_;
    PieceSet pieces_;
    std::vector<PieceId> ids_;
    BoxTree tree_;
    Vec3 way_;
    std::array<Vec3, 3> edges_; ///< of the cone upwind: to either side, and up
};

} // namespace corbel
