#pragma once

#include "engine/physics/collision/convex.h"

namespace corbel {

struct ConvexHit {
    double distance;
    Vec3 normal;
};

/// Where the ray enters the solid. A ray that starts inside misses.
std::optional<ConvexHit> castAtConvex(const Convex& solid, const Ray& ray, double reach);

} // namespace corbel
