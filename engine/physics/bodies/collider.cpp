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
    if (manifold.minGap() >= 0) {
        return;
    }
    const Convex builtA = a.set->parts[partA].placed(Vec3(0), Mat3(1));
    const Convex builtB = b.set->parts[partB].placed(b.home - a.home, Mat3(1));
    const double depth = std::max(0.0, -separate(builtA, builtB, 0).gap);
    for (ManifoldPoint& point : manifold.points) {
        point.gap = std::max(point.gap, std::min(0.0, point.gap + depth));
    }
}

void placeParts(Collider& collider) {
    const CompoundShape& set = *collider.set;
    const Axes4 axes = toAxes4(collider.axes);
    const auto axesOf = [&](PartRef grid) { return grid.isTurned() ? toAxes4(collider.axes * grid->axes) : axes; };
    collider.plainGrid = set.plainGrid;
    collider.plainAxes = axesOf(set.plainGrid.value_or(PartRef()));
    const Float4 travel = toFloat4(collider.travel);
    const auto margin = static_cast<float>(collider.margin + touchingGap);
    const bool areFew = set.floats.size() <= collider.fewParts.capacity();
    collider.moreParts.reserve(areFew ? 0 : set.floats.size());
    for (std::size_t index = 0; index < set.floats.size(); ++index) {
        const auto& [ownCentre, half, furthest] = set.floats[index];
        const Float4 centre = along(axes, ownCentre);
        const Float4 extent =
            along(magnitude(set.plainGrid ? collider.plainAxes : axesOf(set.parts[index].grid)), half) +
            (margin + static_cast<float>(collider.turnAngle) * furthest);
        const Box4 reach{centre - extent + lesser(travel, splat(0)), centre + extent + greater(travel, splat(0))};
        const Collider::PlacedPart part{centre, half, reach};
        areFew ? collider.fewParts.push_back(part) : collider.moreParts.push_back(part);
        collider.ownReach.include(reach);
    }
}

/// Whether a part reaches so far from its piece's centre that the rounding of floats would shake it.
bool isLong(const Convex4& part, Float4 pieceCentre) {
    constexpr float longest = 12;
    return bitsOf(magnitude(part.centre - pieceCentre) + greatestOf(part.half) > longest) != 0;
}

/// Two solids, seen from the first one's position.
class ColliderPair {
public:
    ColliderPair(const Collider& a, const Collider& b, std::vector<PartManifold>& found)
        : a_(a), b_(b), found_(found), offset_(toFloat4(b.position - a.position)) {}

    void collidePlacedParts() {
        const std::span partsOfA = a_.placedParts();
        const std::span partsOfB = b_.placedParts();
        const Box4 reachOfB = b_.ownReach.moved(offset_);
        for (std::uint32_t partA = 0; partA < partsOfA.size(); ++partA) {
            if (!partsOfA[partA].reach.overlaps(reachOfB)) {
                continue;
            }
            const Box4 reach = partsOfA[partA].reach.moved(-offset_);
            for (std::uint32_t partB = 0; partB < partsOfB.size(); ++partB) {
                if (partsOfB[partB].reach.overlaps(reach)) {
                    collide(partA, partB);
                }
            }
        }
    }

    void collideTrees() {
        const Vec3 offset = b_.position - a_.position;
        forEachPartNear(a_, b_.reach().moved(-a_.position), [&](std::uint32_t partA) {
            forEachPartNear(b_, a_.reachOf(a_.set->parts[partA].box).moved(-offset),
                            [&](std::uint32_t partB) { collide(partA, partB); });
        });
    }

private:
    void collide(std::uint32_t partA, std::uint32_t partB) {
        const Convex4 a = a_.convex4(partA, splat(0));
        const Convex4 b = b_.convex4(partB, offset_);
        Manifold manifold;
        if (a.chiselled == nullptr && b.chiselled == nullptr && !isLong(a, splat(0)) && !isLong(b, offset_)) {
            findBoxManifold(a, b, approachOf(a_, a, b_, b), manifold);
        } else {
            manifold = manifoldBetween(a_.convex(partA, a_.position), b_.convex(partB, a_.position),
                                       approachOf(a_, a, b_, b).inDoubles());
        }
        if (manifold.points.empty()) {
            return;
        }
        const auto gridOf = [](const Collider& solid, std::uint32_t part) {
            return solid.plainGrid ? *solid.plainGrid : solid.set->parts[part].grid;
        };
        if (gridOf(a_, partA) != gridOf(b_, partB)) {
            allowBuiltOverlap(a_, partA, b_, partB, manifold);
        }
        found_.push_back({partA, b_.firstPartName + partB, a, b, manifold});
    }

    const Collider& a_;
    const Collider& b_;
    std::vector<PartManifold>& found_;
    Float4 offset_;
};

} // namespace

Collider Collider::of(const Piece& piece, double margin) {
    const Vec3 fall = piece.isRubble ? Vec3(0) : piece.freeGain() / 2.0;
    Collider collider{&piece.shape->collider,         piece.pose.position,
                      mat3_cast(piece.pose.rotation), (piece.velocity + fall) * frameTime,
                      piece.spin * frameTime,         margin};
    collider.home = piece.shape->centre + toMetres(piece.home);
    // No turn moves a point further than twice its distance from the centre.
    collider.turnAngle = std::min(length(collider.turn), 2.0);
    // With more parts than this, a search of their tree is quicker than trying each.
    if (collider.set->floats.size() <= 32) {
        placeParts(collider);
    }
    return collider;
}

Convex4 Collider::convex4(std::uint32_t part, Float4 offset) const {
    Convex4 own = plainGrid ? Convex4{plainAxes, placedParts()[part].centre, placedParts()[part].half}
                            : Convex4::of(convex(part, position));
    own.centre += offset;
    return own;
}

Box Collider::reach() const {
    return (placedParts().empty() ? reachOf(set->bounds) : Box{toVec3(ownReach.min), toVec3(ownReach.max)})
        .moved(position);
}

Box Collider::reachOf(const Box& local) const {
    const double turnReach = turnAngle * length(max(-local.min, local.max));
    return local.turned(axes).swept(travel).grown(turnReach + margin + touchingGap);
}

Approach4 approachOf(const Collider& solidA, const Convex4& a, const Collider& solidB, const Convex4& b) {
    // Any contact lies within the smaller part, so its centre stands for the contact and its size bounds the error.
    const float sizeOfA = dot3(a.half, a.half);
    const float sizeOfB = dot3(b.half, b.half);
    const Float4 at = (sizeOfA <= sizeOfB ? a : b).centre;
    const double turning = (solidA.turnAngle + solidB.turnAngle) * std::sqrt(std::min(sizeOfA, sizeOfB));
    return {toFloat4(solidA.travel) + cross3(toFloat4(solidA.turn), at),
            toFloat4(solidB.travel) + cross3(toFloat4(solidB.turn), at + toFloat4(solidA.position - solidB.position)),
            static_cast<float>(touchingGap + solidA.margin + solidB.margin + turning)};
}

void collideColliders(const Collider& a, const Collider& b, std::vector<PartManifold>& found) {
    if (ColliderPair pair(a, b, found); a.placedParts().empty() || b.placedParts().empty()) {
        pair.collideTrees();
    } else {
        pair.collidePlacedParts();
    }
}

bool touchOrHit(const Collider& a, const Collider& b) {
    thread_local std::vector<PartManifold> found;
    found.clear();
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
