#include "engine/physics/collision/manifold.h"

namespace corbel {
namespace {

using Candidates = SmallVector<ManifoldPoint, 130>;

/// Gives a line some width, so that another line can be clipped against it.
void widenLine(Feature& line) {
    const Vec3 from = line.corners[0];
    const Vec3 to = line.corners[1];
    const Vec3 along = normalize(to - from);
    const Vec3 across = normalize(cross(line.normal, along));
    line.normal = cross(along, across);
    line.corners.clear();
    constexpr double halfWidth = 0.01;
    for (const Vec3& corner :
         {from - across * halfWidth, to - across * halfWidth, to + across * halfWidth, from + across * halfWidth}) {
        line.corners.push_back(corner);
    }
}

/// Sutherland-Hodgman clipping of the incident face by the side planes of the reference face.
void clipFeatures(const Feature& reference, Polygon& incident, bool referenceIsB, const Vec3& normal, double reach,
                  Candidates& found) {
    const Vec3 outward = referenceIsB ? normal : -normal;
    Polygon scratch;
    Polygon* kept = &incident;
    Polygon* spare = &scratch;
    const Vec3* from = &reference.corners.back();
    for (const Vec3& to : reference.corners) {
        const Vec3 side = cross(to - *from, outward);
        clipPolygon(*kept, {side, dot(side, to) - faceInset * length(side)}, 0, *spare);
        std::swap(kept, spare);
        from = &to;
    }
    const Vec3 rise = reference.normal / dot(reference.normal, outward);
    for (const Vec3& point : *kept) {
        const double gap = dot(rise, point - reference.corners[0]);
        if (gap <= reach) {
            const Vec3 opposite = point - outward * gap;
            found.push_back(referenceIsB ? ManifoldPoint{point, opposite, gap} : ManifoldPoint{opposite, point, gap});
        }
    }
}

void findPoints(const Convex& a, const Convex& b, const Separation& separation, double reach, Manifold& manifold) {
    const Vec3& normal = separation.normal;
    Feature onA = featureToward(a, -normal);
    Feature onB = featureToward(b, normal);

    Candidates found;
    const auto addDeepest = [&](const Vec3& point) {
        found.push_back({point, point - normal * separation.gap, separation.gap});
    };
    if (onA.corners.size() == 1 || onB.corners.size() == 1) {
        addDeepest(onA.corners.size() == 1 ? onA.corners[0] : onB.corners[0] + normal * separation.gap);
        manifold.keepBestOf(spanOf(found));
        return;
    }
    if (!onA.isFlat() && !onB.isFlat()) {
        widenLine(onB);
    }
    const bool referenceIsB =
        onB.isFlat() && (!onA.isFlat() || dot(onB.normal, normal) >= -dot(onA.normal, normal) - 1e-9);
    clipFeatures(referenceIsB ? onB : onA, (referenceIsB ? onA : onB).corners, referenceIsB, normal, reach, found);

    // On a chiselled block the closest point may lie just off the feature that faces the other best.
    if (a.chiselled != nullptr || b.chiselled != nullptr) {
        const double covered = found.empty() ? 0 : std::ranges::min(found, {}, &ManifoldPoint::gap).gap;
        if (separation.gap < covered - 2 * faceInset) {
            addDeepest(separation.nearestOnA);
        }
    }
    manifold.keepBestOf(spanOf(found));
}

struct ConvexPair {
    const Convex& a;
    const Convex& b;
    double limit; ///< beyond which a gap need not be exact

    [[nodiscard]] Convex movedBy(const Vec3& shift) const { return {a.centre + shift, a.axes, a.half, a.chiselled}; }
    [[nodiscard]] Separation separationAt(const Vec3& shift) const { return separate(movedBy(shift), b, limit); }
    void findPointsAt(const Vec3& shift, const Separation& separation, double reach, Manifold& manifold) const {
        findPoints(movedBy(shift), b, separation, reach, manifold);
    }
};

} // namespace

void Manifold::keepBestOf(std::span<const ManifoldPoint> candidates) {
    if (candidates.empty()) {
        return;
    }
    const auto best = [&](const auto& score) { return *std::ranges::max_element(candidates, {}, score); };
    const ManifoldPoint first =
        best([&](const ManifoldPoint& point) { return dot(cornerBias, point.onA) - point.gap; });
    points.push_back(first);
    const ManifoldPoint second = best([&](const ManifoldPoint& point) { return lengthSquared(point.onA - first.onA); });
    const Vec3 across = cross(normal, second.onA - first.onA);
    const double minArea = minSpacing * length(across);
    if (minArea < minSpacing * minSpacing) {
        return;
    }
    points.push_back(second);
    for (const Vec3& side : {across, -across}) {
        const auto area = [&](const ManifoldPoint& point) { return dot(side, point.onA - first.onA); };
        if (const ManifoldPoint widest = best(area); area(widest) > minArea) {
            points.push_back(widest);
        }
    }
}

Manifold manifoldBetween(const Convex& a, const Convex& b, const Approach& approach) {
    Manifold manifold;
    sweep(ConvexPair{a, b, approach.margin + length(approach.travelA) + length(approach.travelB)}, approach, manifold);
    return manifold;
}

} // namespace corbel
