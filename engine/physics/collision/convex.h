#pragma once

#include "engine/blocks/shape_geometry.h"
#include "engine/math/box.h"

#include <span>

namespace corbel {

/// A box, or one chiselled block, placed in space.
struct Convex {
    Vec3 centre;
    Mat3 axes;
    Vec3 half;
    const ShapeGeometry* chiselled; ///< null for a box

    [[nodiscard]] Vec3 toWorld(const Vec3& unitPoint) const { return centre + axes * (unitPoint * half); }
    [[nodiscard]] Box bounds() const { return Box::around(centre, absolute(axes) * half); }

    [[nodiscard]] Vec3 furthest(const Vec3& direction) const {
        const Vec3 local = direction * axes;
        return toWorld(chiselled != nullptr ? chiselled->furthest(local) : Vec3(cornerToward(local)));
    }
    /// How far the solid reaches along `direction`.
    [[nodiscard]] double extent(const Vec3& direction) const { return dot(direction, furthest(direction)); }
};

/// The part of a convex surface that faces some direction: a flat face, a line along a round edge, or one point.
struct Feature {
    Polygon corners;
    Vec3 normal;

    [[nodiscard]] bool isFlat() const { return corners.size() > 2; }
};

Feature featureToward(const Convex& convex, const Vec3& direction);

} // namespace corbel
