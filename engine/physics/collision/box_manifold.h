#pragma once

#include "engine/math/float4.h"
#include "engine/physics/collision/manifold.h"

namespace corbel {

/// A convex solid in floats, which are enough near the piece that it is placed from.
struct Convex4 {
    Axes4 axes;
    Float4 centre;
    Float4 half;
    const ShapeGeometry* chiselled = nullptr;

    static Convex4 of(const Convex& convex) {
        return {toAxes4(convex.axes), toFloat4(convex.centre), toFloat4(convex.half), convex.chiselled};
    }

    /// How far the solid reaches along `direction`.
    [[nodiscard]] double extent(const Vec3& direction) const;
};

struct Approach4 {
    Float4 travelA;
    Float4 travelB;
    float margin;

    [[nodiscard]] Approach inDoubles() const { return {toVec3(travelA), toVec3(travelB), margin}; }
};

/// What `manifoldBetween` finds for two boxes, several times as fast. `manifold` must be a new one.
void findBoxManifold(const Convex4& a, const Convex4& b, const Approach4& approach, Manifold& manifold);

} // namespace corbel
