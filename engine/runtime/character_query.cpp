#include "engine/runtime/character_query.h"

#include "engine/physics/collision/closest_points.h"
#include "engine/physics/collision/convex_ray.h"
#include "engine/physics/collision/separation.h"

namespace corbel {

CharacterQuery::CharacterQuery(const SolidWorld& world, const Box& near)
    : ground_(world.ground), origin_(near.centre()) {
    world.standing.forEachNear(near, [&](const Block& block) {
        parts_.push_back({standing_.emplace_back(block, origin_).convex, block.bounds(), nullptr});
    });
    for (const PieceId id : world.pieces.near(near)) {
        const Piece& piece = world.pieces[id];
        const Mat3 axes = mat3_cast(piece.pose.rotation);
        const CompoundShape& set = piece.shape->collider;
        set.tree.forEachOverlap(near.moved(-piece.pose.position).turned(transpose(axes)), [&](std::uint32_t index) {
            const Convex convex = set.parts[index].placed(piece.pose.position - origin_, axes);
            parts_.push_back({convex, convex.bounds().moved(origin_), &piece});
        });
    }
}

CharacterQuery::Overlap CharacterQuery::overlapWith(const Vec3& bottom, double height, double radius) const {
    Overlap deepest;
    const auto consider = [&](double gap, const Vec3& normal) {
        deepest = radius - gap > deepest.depth ? Overlap{radius - gap, normal} : deepest;
    };
    for (const double share : {0.0, 0.5, 1.0}) {
        const GroundDistance ground = ground_.distanceAt(bottom + upward * (height * share));
        consider(ground.distance, ground.normal);
    }
    const Convex core{bottom - origin_ + upward * (height / 2), Mat3(1), upward * (height / 2), nullptr};
    const Box reach = Box{bottom, bottom + upward * height}.grown(radius);
    for (const Part& part : parts_) {
        if (!part.bounds.overlaps(reach)) {
            continue;
        }
        if (const Separation apart = separate(core, part.convex, radius); apart.gap < 1e-4) {
            consider(apart.gap, apart.normal);
        } else if (apart.gap < radius - deepest.depth - 1e-9) {
            const ClosestPoints points = closestPoints(core, part.convex, apart.normal);
            consider(distance(points.onA, points.onB), directionOr(points.onA - points.onB, apart.normal));
        }
    }
    return deepest;
}

std::optional<CharacterQuery::Surface> CharacterQuery::surfaceBelow(const Vec3& from, double reach) const {
    std::optional<Surface> found;
    if (const std::optional<GroundHit> hit = ground_.cast({from, -upward}, reach)) {
        reach = hit->distance;
        found = {from - upward * reach, hit->normal, Vec3(0), true};
    }
    for (const Part& part : parts_) {
        if (!part.bounds.overlaps({from - upward * reach, from})) {
            continue;
        }
        if (const std::optional<ConvexHit> hit = castAtConvex(part.convex, {from - origin_, -upward}, reach)) {
            reach = hit->distance;
            const Vec3 point = from - upward * reach;
            found = {point, hit->normal,
                     part.piece != nullptr ? part.piece->velocityAt(point - part.piece->pose.position) : Vec3(0)};
        }
    }
    return found;
}

} // namespace corbel
