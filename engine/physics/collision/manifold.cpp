#include "engine/physics/collision/manifold.h"
#include "engine/core/tuning.h"

namespace corbel {
namespace {

/// Faces count as this much smaller, so that blocks that meet only along an edge slide past each other.
constexpr double faceInset = 0.002;
/// A sweep stops this deep inside, so that even a corner that meets a corner has some area.
constexpr double sweepBite = 0.01;
/// In metres a frame. Slower solids are not swept for the sake of that bite.
constexpr double fastClosing = 0.03;
constexpr double longestSubstep = 1.0 / Tuning().substeps;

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
    manifold.normal = normal;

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

} // namespace

void Manifold::keepBestOf(std::span<const ManifoldPoint> candidates) {
    if (candidates.empty()) {
        return;
    }
    const auto best = [&](const auto& score) { return *std::ranges::max_element(candidates, {}, score); };
    // Manifold reduction. The slight bias picks the same corner of a level face in every frame.
    const Vec3 lean(0.8e-4, 0.3e-4, 0.52e-4);
    const ManifoldPoint first = best([&](const ManifoldPoint& point) { return dot(lean, point.onA) - point.gap; });
    points.push_back(first);
    const ManifoldPoint second = best([&](const ManifoldPoint& point) { return lengthSquared(point.onA - first.onA); });
    constexpr double minSpacing = 0.004;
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
    const double limit = approach.margin + length(approach.travelA) + length(approach.travelB);
    Separation separation = separate(a, b, limit);
    if (separation.gap > approach.reach(separation.normal)) {
        return manifold;
    }

    // A speculative contact is a plane without end, and would stop a piece that only flies past. So a fast piece is
    // moved to its time of impact by conservative advancement, and the contact is taken there.
    const Vec3 travel = approach.travelA - approach.travelB;
    Convex moved = a;
    for (int step = 0; step < 8 && separation.gap > -sweepBite / 2; ++step) {
        const double closing = -dot(travel, separation.normal);
        // The solver brakes a substep ahead, so the plane would stop a fast piece that only nearly reaches it.
        const bool isFast = closing > fastClosing;
        const double horizon = isFast ? 1 + longestSubstep : 1;
        if (manifold.time >= horizon ||
            closing * (horizon - manifold.time) <= separation.gap + (isFast ? 0 : sweepBite)) {
            manifold.time = step == 0 ? manifold.time : 1;
            break;
        }
        manifold.time = std::min(horizon, manifold.time + (separation.gap + sweepBite) / closing);
        moved.centre = a.centre + travel * manifold.time;
        separation = separate(moved, b, limit);
    }
    const Vec3 shift = moved.centre - a.centre;
    if (manifold.time > 0 &&
        separation.gap > approach.margin + std::max(0.0, -dot(travel - shift, separation.normal))) {
        return manifold;
    }

    findPoints(moved, b, separation, approach.reach(separation.normal), manifold);
    for (ManifoldPoint& point : manifold.points) {
        point.onA -= shift;
        point.gap -= dot(shift, manifold.normal);
    }
    if (manifold.time == 0 && separation.gap > sweepBite) {
        manifold.time = 1;
    }
    return manifold;
}

} // namespace corbel
