#pragma once

#include "engine/physics/collision/convex.h"

namespace corbel {

/// Near ties between axes go to b's faces, then to a's, and last to their edges, so that normals do not flicker.
constexpr double faceTie = 2e-4;
constexpr double edgeTie = 1e-3;

/// The direction in which two solids are furthest apart, or overlap least.
struct Separation {
    Vec3 normal;     ///< from b to a
    double gap;      ///< negative when they overlap
    Vec3 nearestOnA; ///< set only if one of them is chiselled
};

/// Stops early, with any gap above `limit`, once they are known to be further apart than that.
Separation separate(const Convex& a, const Convex& b, double limit);

} // namespace corbel
