#include "engine/physics/dynamics/block_hits.h"

#include "engine/physics/constants.h"
#include "engine/physics/solver/islands.h"

namespace corbel {
namespace {

double closingSpeed(const ActiveBody& body, const Vec3& arm, const Vec3& normal) {
    return -dot(body.collider.travelAt(arm), normal) / frameTime;
}

/// Whether a point on one block under `contact` was really reached, not only approached.
bool wasReached(const ActiveBody& body, const Contact& contact, const ManifoldPoint& point, double speed,
                const Tuning& tuning) {
    // The solver brakes a point one substep ahead of its arrival.
    const double tolerance = touchingGap / 2 + speed * frameTime / tuning.substeps;
    const double gapAfter = point.gap + dot(Vec3(contact.normal), body.travel + cross(body.turn, point.onA));
    return gapAfter <= tolerance || std::ranges::any_of(contact.points, [&](const ContactPoint& own) {
               return own.pushed() && distance(Vec3(own.armA), point.onA) < 0.1;
           });
}

} // namespace

std::vector<BlockImpact> blocksHitBy(const ActiveBody& body, const BlockGrid& standing, const Tuning& tuning) {
    if (std::ranges::find(body.edges, standingBlocksId, &ContactEdge::other) == body.edges.end()) {
        return {};
    }
    const double slowest = tuning.harmlessSpeed;
    std::map<Cell, BlockImpact, GridOrder> fastest;
    const Vec3& origin = body.collider.position;
    for (const Contact& contact : body.contacts) {
        if (contact.other != standingBlocksId || std::ranges::none_of(contact.points, [&](const ContactPoint& point) {
                return point.pushed() && closingSpeed(body, point.armA, contact.normal) > slowest;
            })) {
            continue;
        }
        Box patch;
        for (const ContactPoint& point : contact.points) {
            patch.include(origin + Vec3(point.armB));
        }
        const Convex part = body.collider.convex(contact.part, origin);
        standing.forEachNear(patch.grown(touchingGap), [&](const Block& block) {
            const BlockShape shape(block, origin);
            const Convex& target = shape.convex;
            const Manifold manifold = manifoldBetween(
                part, target,
                approachOf(body.collider, Convex4::of(part), {.position = origin}, Convex4::of(target)).inDoubles());
            for (const ManifoldPoint& point : manifold.points) {
                const double speed = closingSpeed(body, point.onA, contact.normal);
                if (speed > slowest && dot(manifold.normal, Vec3(contact.normal)) > 0.95 &&
                    wasReached(body, contact, point, speed, tuning)) {
                    const BlockImpact impact{body.id, block, origin + point.onB, speed, contact.normal};
                    BlockImpact& known = fastest.try_emplace(block.cell, impact).first->second;
                    known = speed > known.speed ? impact : known;
                }
            }
        });
    }
    std::vector<BlockImpact> impacts;
    impacts.reserve(fastest.size());
    for (const auto& [cell, impact] : fastest) {
        impacts.push_back(impact);
    }
    return impacts;
}

} // namespace corbel
