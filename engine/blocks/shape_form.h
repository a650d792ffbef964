#pragma once

#include "engine/blocks/shape.h"

namespace corbel {

/// The one definition of a chiselled solid, on the cube [-1, 1]^3. Meshes, mass, aiming and contacts derive from it.
///
/// Each axis has a core plane. Toward a face, t runs from 0 at the core to 1 at the face. A sloped edge keeps
/// t1 + t2 <= 1, a round one t1² + t2² <= 1, and a corner of three round edges t1² + t2² + t3² <= 1.
class ShapeForm {
public:
    explicit ShapeForm(Shape shape);

    [[nodiscard]] Shape shape() const { return shape_; }
    [[nodiscard]] double core(int axis) const { return core_[axis]; }
    /// From the core to the face: 0, 1 or 2.
    [[nodiscard]] double span(Face face) const { return 1 - face.sign * core_[face.axis]; }

    /// The cuts of the three edges at the corner with these signs, by the axis that each runs along.
    [[nodiscard]] std::array<Cut, 3> cutsAt(const Int3& corner) const;
    [[nodiscard]] bool isBallCorner(const Int3& corner) const;
    [[nodiscard]] Vec3 pointAt(const Int3& corner, const Vec3& t) const;

    [[nodiscard]] bool contains(const Vec3& point, double tolerance = 1e-9) const;
    /// A point of the solid that lies furthest in `direction`. Exact, also on round parts. It knows nothing of planes.
    [[nodiscard]] Vec3 furthest(const Vec3& direction) const;

private:
    Shape shape_;
    Vec3 core_{0};
};

inline Int3 cornerToward(const Vec3& direction) {
    return {direction.x < 0 ? -1 : 1, direction.y < 0 ? -1 : 1, direction.z < 0 ? -1 : 1};
}

} // namespace corbel
