#pragma once

#include "engine/core/tuning.h"
#include "engine/physics/collision/separation.h"

namespace corbel {

struct ManifoldPoint {
    Vec3 onA;
    Vec3 onB;
    double gap;
};

/// Where two surfaces touch, or may touch within this frame.
struct Manifold {
    Vec3 normal; ///< from b to a
    SmallVector<ManifoldPoint, 4> points;
    double time = 0; ///< the share of the frame that passes before they meet

    [[nodiscard]] double minGap() const { return std::ranges::min(points, {}, &ManifoldPoint::gap).gap; }
    /// Keeps the deepest of `candidates` and those that span the most area with it.
    void keepBestOf(std::span<const ManifoldPoint> candidates);
};

/// How two solids expect to move in this frame.
struct Approach {
    Vec3 travelA{0};
    Vec3 travelB{0};
    double margin = 0; ///< how much closer they may come in other ways

    /// The most that a gap along `normal` may close. Either of them may be stopped by something else.
    [[nodiscard]] double reach(const Vec3& normal) const {
        return margin + std::max(0.0, -dot(travelA, normal)) + std::max(0.0, dot(travelB, normal));
    }
};

/// Faces count as this much smaller, so that blocks that meet only along an edge slide past each other.
constexpr double faceInset = 0.002;
/// The points of a manifold are at least this far apart.
constexpr double minSpacing = 0.004;
/// A slight bias, which picks the same corner of a level face first in every frame.
inline const Vec3 cornerBias(0.8e-4, 0.3e-4, 0.52e-4);

/// The manifold of two convex solids that move. `pair.separationAt(shift)` and
/// `pair.findPointsAt(shift, separation, reach, manifold)` take the first solid as moved by `shift`.
template <class Pair>
void sweep(const Pair& pair, const Approach& approach, Manifold& manifold) {
    // A sweep stops this deep inside, so that even a corner that meets a corner has some area.
    constexpr double bite = 0.01;
    // In metres a frame. Slower solids are not swept for the sake of that bite.
    constexpr double fastClosing = 0.03;
    constexpr double longestSubstep = 1.0 / Tuning().substeps;

    Vec3 shift(0);
    Separation separation = pair.separationAt(shift);
    if (separation.gap > approach.reach(separation.normal)) {
        return;
    }

    // A speculative contact is a plane without end, and would stop a piece that only flies past. So a fast piece is
    // moved to its time of impact by conservative advancement, and the contact is taken there.
    const Vec3 travel = approach.travelA - approach.travelB;
    for (int step = 0; step < 8 && separation.gap > -bite / 2; ++step) {
        const double closing = -dot(travel, separation.normal);
        // The solver brakes a substep ahead, so the plane would stop a fast piece that only nearly reaches it.
        const bool isFast = closing > fastClosing;
        const double horizon = isFast ? 1 + longestSubstep : 1;
        if (manifold.time >= horizon || closing * (horizon - manifold.time) <= separation.gap + (isFast ? 0 : bite)) {
            manifold.time = step == 0 ? manifold.time : 1;
            break;
        }
        manifold.time = std::min(horizon, manifold.time + (separation.gap + bite) / closing);
        shift = travel * manifold.time;
        separation = pair.separationAt(shift);
    }
    if (manifold.time > 0 &&
        separation.gap > approach.margin + std::max(0.0, -dot(travel - shift, separation.normal))) {
        return;
    }

    manifold.normal = separation.normal;
    pair.findPointsAt(shift, separation, approach.reach(separation.normal), manifold);
    if (manifold.time > 0) {
        for (ManifoldPoint& point : manifold.points) {
            point.onA -= shift;
            point.gap -= dot(shift, manifold.normal);
        }
    } else if (separation.gap > bite) {
        manifold.time = 1;
    }
}

/// Without points if they cannot meet in this frame.
Manifold manifoldBetween(const Convex& a, const Convex& b, const Approach& approach);

} // namespace corbel
