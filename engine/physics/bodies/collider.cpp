#include "engine/physics/bodies/collider.h"

#include "engine/physics/collision/separation.h"
#include "engine/physics/constants.h"

namespace corbel {
namespace {

/// Holds all of `owner`'s own space that can touch `box` in this frame, and `box` is relative to its position.
Box inAxesOf(const Collider& owner, const Box& box, double turnReach) {
    return box.swept(-owner.travel).turned(transpose(owner.axes)).grown(turnReach + owner.margin);
}

double turnReachWithin(const Collider& collider, const Box& box) {
    const auto furthest = [](const Box& b) { return length(max(-b.min, b.max)); };
    return collider.turnAngle * std::min(furthest(box), furthest(collider.set->bounds));
}

/// Calls `visit(part)` for the parts of `solid` that may touch `box`, which is relative to its position.
template <class Visit>
void forEachPartNear(const Collider& collider, const Box& box, const Visit& visit) {
    collider.set->tree.forEachOverlap(inAxesOf(collider, box, turnReachWithin(collider, box)), visit);
}

/// Blocks of different parts may be built into each other. They are not pushed apart for that, only kept from going
/// deeper.
void allowBuiltOverlap(const Collider& a, std::uint32_t partA, const Collider& b, std::uint32_t partB,
                       Manifold& manifold) {
    if (manifold.points.empty() || manifold.minGap() >= 0) {
        return;
    }
    const Convex builtA = a.set->parts[partA].placed(Vec3(0), Mat3(1));
    const Convex builtB = b.set->parts[partB].placed(b.home - a.home, Mat3(1));
    const double depth = std::max(0.0, -separate(builtA, builtB, 0).gap);
    for (ManifoldPoint& point : manifold.points) {
        point.gap = std::max(point.gap, std::min(0.0, point.gap + depth));
    }
}

} // namespace

Collider Collider::of(const Piece& piece, double margin) {
    const Vec3 fall = piece.isRubble ? Vec3(0) : upward * (-piece.fallRate() * frameTime / 2);
    Collider collider{&piece.shape->collider,         piece.pose.position,
                      mat3_cast(piece.pose.rotation), (piece.velocity + fall) * frameTime,
                      piece.spin * frameTime,         margin};
    collider.home = piece.shape->centre + toMetres(piece.home);
    // No turn moves a point further than twice its distance from the centre.
    collider.turnAngle = std::min(length(collider.turn), 2.0);
    if (collider.set->parts.size() <= 4) {
        for (const CompoundShape::Part& part : collider.set->parts) {
            collider.partReaches.push_back(collider.reachOf(part.box).moved(collider.position));
        }
    }
    return collider;
}

Box Collider::reach() const {
    Box all = partReaches.empty() ? reachOf(set->bounds).moved(position) : Box();
    for (const Box& part : partReaches) {
        all.include(part);
    }
    return all;
}

Box Collider::reachOf(const Box& local) const {
    const double turnReach = turnAngle * length(max(-local.min, local.max));
    return local.turned(axes).swept(travel).grown(turnReach + margin + touchingGap);
}

Approach approachOf(const Collider& solidA, const Convex& a, const Collider& solidB, const Convex& b) {
    // Any contact lies within the smaller part, so its centre stands for the contact and its size bounds the error.
    const Convex& smaller = lengthSquared(a.half) <= lengthSquared(b.half) ? a : b;
    const double turning = solidA.turnAngle + solidB.turnAngle;
    return {solidA.travelAt(smaller.centre), solidB.travelAt(smaller.centre + (solidA.position - solidB.position)),
            touchingGap + solidA.margin + solidB.margin + turning * length(smaller.half)};
}

void collideColliders(const Collider& a, const Collider& b, std::vector<PartManifold>& found) {
    const Vec3 offset = b.position - a.position;
    const auto collideParts = [&](std::uint32_t partA, std::uint32_t partB) {
        const Convex convexA = a.convex(partA, a.position);
        const Convex convexB = b.convex(partB, a.position);
        Manifold manifold = manifoldBetween(convexA, convexB, approachOf(a, convexA, b, convexB));
        if (a.set->parts[partA].grid != b.set->parts[partB].grid) {
            allowBuiltOverlap(a, partA, b, partB, manifold);
        }
        if (!manifold.points.empty()) {
            found.push_back({partA, b.firstPartName + partB, convexA, convexB, manifold});
        }
    };
    if (!a.partReaches.empty() && !b.partReaches.empty()) {
        for (std::uint32_t partA = 0; partA < a.partReaches.size(); ++partA) {
            for (std::uint32_t partB = 0; partB < b.partReaches.size(); ++partB) {
                if (a.partReaches[partA].overlaps(b.partReaches[partB])) {
                    collideParts(partA, partB);
                }
            }
        }
        return;
    }
    forEachPartNear(a, b.reachOf(b.set->bounds).moved(offset), [&](std::uint32_t partA) {
        forEachPartNear(b, a.reachOf(a.set->parts[partA].box).moved(-offset),
                        [&](std::uint32_t partB) { collideParts(partA, partB); });
    });
}

bool touchOrHit(const Collider& a, const Collider& b) {
    std::vector<PartManifold> found;
    collideColliders(a, b, found);
    return std::ranges::any_of(found, [&](const PartManifold& pair) {
        return std::ranges::any_of(pair.manifold.points, [&](const ManifoldPoint& point) {
            const double closing = std::max(0.0, -dot(a.travelAt(point.onA), pair.manifold.normal));
            return point.gap <= touchingGap + closing + a.margin;
        });
    });
}

bool comesWithin(const Collider& collider, const Convex& other, double gap) {
    bool close = false;
    forEachPartNear(collider, other.bounds().grown(std::max(0.0, gap)), [&](std::uint32_t part) {
        close = close || separate(collider.convex(part, collider.position), other, gap).gap < gap;
    });
    return close;
}

} // namespace corbel
