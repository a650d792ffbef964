#include "engine/physics/collision/separation.h"

#include "engine/physics/collision/closest_points.h"

namespace corbel {
namespace {

/// The separating-axis test, on the fifteen axes of two boxes.
Separation separateBoxes(const Convex& a, const Convex& b, double limit) {
    const Mat3 axesOfA = transpose(b.axes) * a.axes;
    const Mat3 spread = absolute(axesOfA);
    const Vec3 offset = (a.centre - b.centre) * b.axes;
    const auto result = [&](const Vec3& axis, double gap) {
        return Separation{b.axes * (dot(axis, offset) < 0 ? -axis : axis), gap, Vec3(0)};
    };

    const Vec3 gapsOfB = abs(offset) - b.half - spread * a.half;
    const int faceOfB = largestAxis(gapsOfB);
    Vec3 bestAxis(axisStep(faceOfB));
    double bestGap = gapsOfB[faceOfB];
    const Vec3 gapsOfA = abs(offset * axesOfA) - a.half - b.half * spread;
    if (const int face = largestAxis(gapsOfA); gapsOfA[face] > bestGap + faceTie) {
        bestAxis = axesOfA[face];
        bestGap = gapsOfA[face];
    }
    double toBeat = bestGap + edgeTie;
    for (int i = 0; i < 3 && bestGap <= limit; ++i) {
        const int i1 = (i + 1) % 3;
        const int i2 = (i + 2) % 3;
        for (int j = 0; j < 3; ++j) {
            const int j1 = (j + 1) % 3;
            const int j2 = (j + 2) % 3;
            const Vec3& edge = axesOfA[i];
            const double squared = edge[j1] * edge[j1] + edge[j2] * edge[j2];
            const double scaledGap = std::abs(offset[j2] * edge[j1] - offset[j1] * edge[j2]) -
                                     (b.half[j1] * spread[i][j2] + b.half[j2] * spread[i][j1]) -
                                     (a.half[i1] * spread[i2][j] + a.half[i2] * spread[i1][j]);
            if (squared > 1e-6 && scaledGap * std::abs(scaledGap) > toBeat * std::abs(toBeat) * squared) {
                const double scale = 1 / std::sqrt(squared);
                bestAxis = cross(Vec3(axisStep(j)), edge) * scale;
                toBeat = bestGap = scaledGap * scale;
            }
        }
    }
    return result(bestAxis, bestGap);
}

template <class Visit>
void forEachFlatNormal(const Convex& convex, const Visit& visit) {
    if (convex.chiselled == nullptr) {
        for (const Face face : allFaces) {
            visit(convex.axes[face.axis] * static_cast<double>(face.sign));
        }
        return;
    }
    for (const Facet& facet : std::span(convex.chiselled->facets).first(convex.chiselled->flatFacets)) {
        visit(convex.axes * facet.plane.normal);
    }
}

/// Starts from the best face normal. Then it lifts a clear of b along that normal, and takes the direction between the
/// closest points as the next. That settles on the least overlap with GJK alone, where most engines would use EPA.
Separation separateChiselled(const Convex& a, const Convex& b, double limit) {
    constexpr double clearance = 0.01;
    constexpr double tie = 2e-5;
    Separation best{upward, std::numeric_limits<double>::lowest(), a.centre};
    const auto consider = [&](const Vec3& normal) {
        const double gap = -a.extent(-normal) - b.extent(normal);
        const bool better = gap > best.gap + tie;
        if (better) {
            best.normal = normal;
            best.gap = gap;
        }
        return better;
    };
    forEachFlatNormal(b, consider);
    forEachFlatNormal(a, [&](const Vec3& normal) { consider(-normal); });
    consider(directionOr(a.centre - b.centre, upward));

    for (int round = 0; round < 5 && best.gap <= limit; ++round) {
        const Vec3 lift = best.normal * std::max(0.0, clearance - best.gap);
        Convex lifted = a;
        lifted.centre += lift;
        const ClosestPoints points = closestPoints(lifted, b, best.normal);
        best.nearestOnA = points.onA - lift;
        if (!consider(directionOr(points.onA - points.onB, best.normal)) || lift == Vec3(0)) {
            break;
        }
    }
    return best;
}

} // namespace

Separation separate(const Convex& a, const Convex& b, double limit) {
    if (a.chiselled == nullptr && b.chiselled == nullptr) {
        return separateBoxes(a, b, limit);
    }
    // The cubes around them are much cheaper to tell apart.
    const Separation cubes = separateBoxes(a, b, limit);
    return cubes.gap > limit ? cubes : separateChiselled(a, b, limit);
}

} // namespace corbel
