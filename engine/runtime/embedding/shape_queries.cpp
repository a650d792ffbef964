#include "engine/runtime/embedding/shape_queries.h"

#include "engine/physics/collision/closest_points.h"
#include "engine/physics/collision/separation.h"

namespace corbel {
namespace {

Convex coreOf(const RoundedBox& shape) {
    return {shape.pose.position, mat3_cast(shape.pose.rotation), shape.half, nullptr};
}

/// The ground is known at points a metre apart, so the shape is tried at points that are no further apart.
Touch groundTouchOf(const RoundedBox& shape, GroundField& ground) {
    const Int3 steps(ceil(shape.half * 2.0));
    Touch nearest{.gap = std::numeric_limits<double>::max()};
    IntBox{Int3(0), steps + 1}.forEach([&](const Int3& step) {
        const Vec3 point = shape.pose.toWorld(shape.half * (2.0 * Vec3(step) / Vec3(max(steps, 1)) - 1.0));
        if (const GroundDistance found = ground.distanceAt(point); found.distance - shape.radius < nearest.gap) {
            nearest = {point - found.normal * found.distance, found.normal, found.distance - shape.radius};
        }
    });
    return nearest;
}

/// Adds one if the block, whose grid lies at `grid`, comes within `margin`.
void addTouch(const RoundedBox& shape, const Block& block, const Pose& grid, std::optional<PieceId> piece,
              double margin, std::vector<Touch>& touches) {
    const Convex core = coreOf(shape);
    const BlockShape own(block, block.centre());
    const Convex solid{grid.toWorld(block.centre()), mat3_cast(grid.rotation) * own.convex.axes, own.convex.half,
                       own.convex.chiselled};
    const Separation apart = separate(core, solid, shape.radius + margin);
    if (apart.gap > shape.radius + margin) {
        return;
    }
    Touch touch{core.furthest(-apart.normal), apart.normal, apart.gap - shape.radius, block, piece};
    if (apart.gap > 1e-6) {
        const ClosestPoints points = closestPoints(core, solid, apart.normal);
        touch.point = points.onB;
        touch.normal = directionOr(points.onA - points.onB, apart.normal);
        touch.gap = distance(points.onA, points.onB) - shape.radius;
    }
    if (touch.gap < margin) {
        touches.push_back(touch);
    }
}

std::vector<Touch> touchesWithin(const RoundedBox& shape, double margin, const SolidWorld& world) {
    const Box near = coreOf(shape).bounds().grown(shape.radius + margin);
    std::vector<Touch> touches;
    world.standing.forEachNear(near, [&](const Block& block) { addTouch(shape, block, {}, {}, margin, touches); });
    for (const PieceId id : world.pieces.near(near)) {
        const Pose grid = world.pieces[id].gridPose();
        const Box local = near.moved(-grid.position).turned(transpose(mat3_cast(grid.rotation)));
        for (const Block& block : world.pieces[id].shape->blocks) {
            if (block.bounds().overlaps(local)) {
                addTouch(shape, block, grid, id, margin, touches);
            }
        }
    }
    if (const Touch ground = groundTouchOf(shape, world.ground); ground.gap < margin) {
        touches.push_back(ground);
    }
    return touches;
}

} // namespace

std::vector<Touch> overlapsOf(const RoundedBox& shape, const SolidWorld& world) {
    return touchesWithin(shape, 0, world);
}

/// By conservative advancement.
std::optional<Touch> sweep(const RoundedBox& shape, const Vec3& direction, double reach, const SolidWorld& world) {
    constexpr double longestStep = 1;
    constexpr double shortestOverGround = 0.05;
    constexpr double touching = 1e-3;
    RoundedBox moved = shape;
    for (double travelled = 0; travelled <= reach;) {
        moved.pose.position = shape.pose.position + direction * travelled;
        double step = longestStep;
        for (Touch& touch : touchesWithin(moved, longestStep, world)) {
            const double closing = -dot(direction, touch.normal);
            if (closing > 1e-6 && touch.gap < touching) {
                touch.travelled = travelled;
                return touch;
            }
            // A block is convex, so it lies behind the plane at its nearest point. The ground is not.
            step = closing > 1e-6 ? std::min(step, (touch.gap - touching / 2) / closing) : step;
            step = touch.block ? step : std::min(step, std::max(touch.gap, shortestOverGround));
        }
        travelled += step;
    }
    return std::nullopt;
}

} // namespace corbel
