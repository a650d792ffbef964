#include "engine/simulation/gear/game_bodies.h"

#include "engine/math/trigonometry.h"
#include "engine/physics/collision/separation.h"
#include "engine/simulation/gear/gear_forces.h"
#include "engine/simulation/gear/grip.h"

namespace corbel {
namespace {

Convex solidOf(const BodyAction& box) {
    return {box.at, mat3_cast(rotationBy(upward * glm::radians(box.yaw))), box.size / 2.0, nullptr};
}

bool pushPiece(const BodyAction& action, const Cause& cause, Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const std::optional<Grip> grip = gripAt(action.at, state.standing, state.pieces);
    if (!grip || !grip->piece) {
        return false;
    }
    demolition.wakeHeap(*grip->piece, cause);
    const Piece& piece = state.pieces[*grip->piece];
    const Vec3 arm = action.at - piece.pose.position;
    const Vec3 way = directionOr(action.impulse, upward);
    const Vec3 impulse = way * std::min(length(action.impulse), limits::speed * piece.massAlong(way, arm));
    demolition.accelerate(*grip->piece, impulse / piece.shape->mass, piece.spinFrom(cross(arm, impulse)));
    return true;
}

void setFoot(std::uint32_t foot, const Anchor& anchor, const Cause& cause, Demolition& demolition) {
    Anchors& anchors = demolition.things().anchors;
    demolition.disturb(anchors[foot], cause);
    anchors.replace(foot, anchor);
    demolition.disturb(anchor, cause);
}

/// A body stands on four feet, each under the middle of a quarter of it. Each move of one costs a solve, so they go in
/// strides.
void placeFeet(const GameBody& body, Demolition& demolition) {
    constexpr double stride = 0.5;
    const SimulationState& state = demolition.state();
    const Convex solid = solidOf(body.box);
    for (std::uint32_t index = 0; index < GameBody::footCount; ++index) {
        const Vec3 place = solid.toWorld({(index & 1) != 0 ? 0.5 : -0.5, -1, (index & 2) != 0 ? 0.5 : -0.5});
        const Anchor foot = state.things.anchors[body.firstFoot + index];
        const bool isDown = foot.holder != groundId;
        if (!isDown || distance(foot.poseAmong(state.pieces).position, place) > stride) {
            const std::optional<Grip> floor = gripAt(place, state.standing, state.pieces);
            if (floor || isDown) {
                setFoot(body.firstFoot + index, floor ? floor->anchor() : Anchor(), body.cause, demolition);
            }
        }
        tread(state.things.anchors[body.firstFoot + index], body.box.mass / GameBody::footCount, demolition);
    }
}

/// Gives the piece the impulses that keep it out of the body, as if that had its mass and went on unchecked.
void shove(PieceId id, const GameBody& body, const Convex& solid, Demolition& demolition) {
    constexpr double slop = 0.02;
    constexpr double pushOutRate = 12;   // 1/s
    constexpr double fastestPushOut = 2; // m/s
    const PieceSet& pieces = demolition.state().pieces;
    const std::shared_ptr<const PieceShape> shape = pieces[id].shape;
    const Pose pose = pieces[id].pose;
    const Mat3 axes = mat3_cast(pose.rotation);
    const double margin = pieces[id].topSpeed() * frameTime;
    const Box reach = solid.bounds().grown(margin).moved(-pose.position).turned(transpose(axes));
    shape->collider.tree.forEachOverlap(reach, [&](std::uint32_t index) {
        const Convex part = shape->collider.parts[index].placed(pose.position, axes);
        const Separation apart = separate(part, solid, margin);
        if (apart.gap > margin) {
            return;
        }
        const Vec3 fromCentre = clamp((part.centre - solid.centre) * solid.axes, -solid.half, solid.half);
        const Vec3 point = solid.centre + solid.axes * fromCentre;
        const Vec3 arm = point - pose.position;
        const double wanted =
            apart.gap > 0 ? -apart.gap / frameTime : std::clamp((-apart.gap - slop) * pushOutRate, 0.0, fastestPushOut);
        const Vec3 falling = pieces[id].isRubble ? Vec3(0) : pieces[id].freeGain() / 2.0;
        const Vec3 closing =
            body.velocity + cross(body.spin, point - solid.centre) - pieces[id].velocityAt(arm) - falling;
        if (const double lacking = wanted + dot(closing, apart.normal); lacking > 0) {
            demolition.wakeHeap(id, body.cause);
            const double mass = 1 / (1 / body.box.mass + 1 / pieces[id].massAlong(apart.normal, arm));
            pushAt(arm, apart.normal * (lacking * mass), demolition.editPiece(id));
        }
    });
}

/// Rubble may have come to rest on it.
void wakeAround(const GameBody& body, Demolition& demolition) {
    const Convex solid = solidOf(body.box);
    const PieceSet& pieces = demolition.state().pieces;
    for (const PieceId id : pieces.rubbleNear(solid.bounds().grown(touchingGap))) {
        Convex relative = solid;
        relative.centre -= pieces[id].pose.position;
        if (pieces[id].isRubble && pieces[id].pose.position.y > solid.centre.y &&
            comesWithin(Collider::of(pieces[id]), relative, 2 * touchingGap)) {
            demolition.wakeHeap(id, body.cause);
        }
    }
}

void liftFeet(const GameBody& body, Demolition& demolition) {
    for (std::uint32_t index = 0; index < GameBody::footCount; ++index) {
        setFoot(body.firstFoot + index, {}, body.cause, demolition);
    }
}

void moveBody(GameBody& body, const BodyAction& to, Demolition& demolition) {
    const Vec3 velocity = (to.at - body.box.at) / frameTime;
    const double turn = to.yaw - body.box.yaw;
    // Anything faster is a jump to another place, and sweeps nothing along.
    if (body.isThere && length(velocity) <= limits::speed) {
        body.velocity = velocity;
        body.spin = upward * (glm::radians(turn - 360 * std::round(turn / 360)) / frameTime);
    }
    if (body.isThere && body.box != to) {
        wakeAround(body, demolition);
    }
    if (to.mass != body.box.mass) {
        liftFeet(body, demolition);
    }
    body.box = to;
    body.isThere = true;
}

} // namespace

bool useBody(const BodyAction& action, const Cause& cause, Demolition& demolition) {
    if (action.use == BodyAction::Use::Push) {
        return pushPiece(action, cause, demolition);
    }
    ThingStates& things = demolition.things();
    std::vector<GameBody>& bodies = things.gear.bodies;
    auto body = std::ranges::lower_bound(bodies, action.body, {}, [](const GameBody& known) { return known.box.body; });
    const bool isKnown = body != bodies.end() && body->box.body == action.body;
    if (action.use == BodyAction::Use::Remove) {
        if (!isKnown || !body->isThere) {
            return false;
        }
        body->cause = cause;
        body->isThere = false;
        liftFeet(*body, demolition);
        wakeAround(*body, demolition);
        return true;
    }
    if (!isKnown) {
        body = bodies.insert(body, {.box = action, .firstFoot = static_cast<std::uint32_t>(things.anchors.size())});
        for (std::uint32_t index = 0; index < GameBody::footCount; ++index) {
            things.anchors.add({});
        }
    }
    body->cause = cause;
    moveBody(*body, action, demolition);
    return true;
}

void applyBodyForces(Demolition& demolition) {
    const SimulationState& state = demolition.state();
    for (GameBody& body : demolition.things().gear.bodies) {
        if (body.isThere) {
            placeFeet(body, demolition);
            const Convex solid = solidOf(body.box);
            for (const PieceId id : state.pieces.near(solid.bounds().grown(limits::speed * frameTime))) {
                shove(id, body, solid, demolition);
            }
        }
        body.velocity = Vec3(0);
        body.spin = Vec3(0);
    }
}

} // namespace corbel
