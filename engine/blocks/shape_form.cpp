#include "engine/blocks/shape_form.h"

#include <numbers>

namespace corbel {
namespace {

using CornerCuts = std::array<Cut, 3>;

/// The largest t on one face of an edge, given t on its other face.
double remainingReach(Cut cut, double t) {
    switch (cut) {
    case Cut::Round:
        return std::sqrt(std::max(0.0, 1 - t * t));
    case Cut::Slope:
        return 1 - t;
    default:
        return 1;
    }
}

bool keepsEdge(Cut cut, double t1, double t2, double tolerance) {
    return cut == Cut::Sharp || (cut == Cut::Round ? t1 * t1 + t2 * t2 : t1 + t2) <= 1 + tolerance;
}

/// The t that maximises dot(weight, t) when the edge along `axis` is taken as sharp. The other two coordinates are
/// then functions of t[axis], which leaves a * t + b * sqrt(1 - t²) to maximise.
Vec3 bestWithoutEdge(const CornerCuts& cuts, const Vec3& weight, int axis) {
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    const auto weightOf = [&](Cut cut) { return (cuts[v] == cut ? weight[u] : 0) + (cuts[u] == cut ? weight[v] : 0); };
    const double linear = weight[axis] - weightOf(Cut::Slope);
    const double round = weightOf(Cut::Round);
    Vec3 t;
    t[axis] = linear > 1e-100 ? linear / std::sqrt(linear * linear + round * round) : 0;
    t[u] = remainingReach(cuts[v], t[axis]);
    t[v] = remainingReach(cuts[u], t[axis]);
    return t;
}

/// Where three cut edges meet, when at least one is sloped.
Vec3 meetingPoint(const CornerCuts& cuts) {
    int odd = 0;
    if (cuts[1] != cuts[2]) {
        odd = cuts[0] == cuts[1] ? 2 : 1;
    }
    Vec3 t(cuts[odd] == Cut::Round ? std::numbers::sqrt2 / 2 : 0.5);
    t[odd] = remainingReach(cuts[(odd + 1) % 3], t[odd]);
    return t;
}

Vec3 bestInCorner(const CornerCuts& cuts, const Vec3& weight) {
    for (int axis = 0; axis < 3; ++axis) {
        if (cuts[axis] == Cut::Sharp) {
            return bestWithoutEdge(cuts, weight, axis);
        }
    }
    if (std::ranges::count(cuts, Cut::Round) == 3) {
        return directionOr(weight, upward);
    }
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 t = bestWithoutEdge(cuts, weight, axis);
        if (keepsEdge(cuts[axis], t[(axis + 1) % 3], t[(axis + 2) % 3], 1e-12)) {
            return t;
        }
    }
    return meetingPoint(cuts);
}

/// The bits of a shape's code that stand for the four edges of `face`.
std::uint32_t edgeBitsAround(Face face) {
    static const auto masks = [] {
        std::array<std::uint32_t, allFaces.size()> bits{};
        for (const Edge edge : allEdges) {
            const std::uint32_t own = Shape().with(edge, Cut::Round).code() | Shape().with(edge, Cut::Slope).code();
            bits[edge.first().index()] |= own;
            bits[edge.second().index()] |= own;
        }
        return bits;
    }();
    return masks[face.index()];
}

} // namespace

ShapeForm::ShapeForm(Shape shape) : shape_(shape) {
    for (const Face face : allFaces) {
        if (!shape.hasPlanes() && (shape.code() & edgeBitsAround(face)) != 0) {
            core_[face.axis] -= face.sign;
        }
    }
}

std::array<Cut, 3> ShapeForm::cutsAt(const Int3& corner) const {
    const auto along = [&](int axis) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        return shape_.cutOf({4 * axis + (corner[u] > 0 ? 1 : 0) + (corner[v] > 0 ? 2 : 0)});
    };
    return {along(0), along(1), along(2)};
}

bool ShapeForm::isBallCorner(const Int3& corner) const {
    return std::ranges::count(cutsAt(corner), Cut::Round) == 3;
}

Vec3 ShapeForm::pointAt(const Int3& corner, const Vec3& t) const {
    return core_ + (Vec3(corner) - core_) * t;
}

bool ShapeForm::contains(const Vec3& point, double tolerance) const {
    const Vec3 size = abs(point);
    if (size[largestAxis(size)] > 1 + tolerance) {
        return false;
    }
    if (shape_.hasPlanes()) {
        return std::ranges::all_of(shape_.planes(),
                                   [&](const CutPlane& cut) { return cut.plane().heightOf(point) <= tolerance; });
    }
    const Int3 corner = cornerToward(point - core_);
    const Vec3 t = abs(point - core_) / max(abs(Vec3(corner) - core_), 1.0);
    const CornerCuts cuts = cutsAt(corner);
    return keepsEdge(cuts[0], t.y, t.z, tolerance) && keepsEdge(cuts[1], t.z, t.x, tolerance) &&
           keepsEdge(cuts[2], t.x, t.y, tolerance) && (!isBallCorner(corner) || lengthSquared(t) <= 1 + tolerance);
}

Vec3 ShapeForm::furthest(const Vec3& direction) const {
    const Int3 corner = cornerToward(direction);
    return pointAt(corner, bestInCorner(cutsAt(corner), direction * (Vec3(corner) - core_)));
}

} // namespace corbel
