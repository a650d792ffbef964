#include "engine/physics/dynamics/motion.h"

#include "engine/math/trigonometry.h"
#include "engine/physics/constants.h"

namespace corbel {
namespace {

Vec3 limitedTo(const Vec3& vector, double most) {
    const double squared = lengthSquared(vector);
    return squared > most * most ? vector * (most / std::sqrt(squared)) : vector;
}

/// Euler's equations for a free body, in its own axes, by the implicit midpoint rule, which keeps its energy.
Vec3 spinAfter(const PieceShape& shape, const Vec3& spin, double time) {
    Vec3 after = spin;
    // Each round gains as many digits as the turn is small.
    const int rounds = lengthSquared(spin) * time * time < 1e-4 ? 1 : 3;
    for (int round = 0; round < rounds; ++round) {
        const Vec3 middle = (spin + after) * 0.5;
        after = spin - shape.inverseInertia * cross(middle, shape.inertia * middle) * time;
    }
    const double energy = dot(after, shape.inertia * after);
    return energy > 1e-20 ? after * std::sqrt(dot(spin, shape.inertia * spin) / energy) : spin;
}

/// The gyroscopic term: without torque, the spin of an uneven body precesses. With `turn`, the pose follows it too.
void tumble(Piece& piece, bool turn) {
    constexpr double widestTurn = 0.25;
    const int steps = 1 + floorToInt(length(piece.spin) * frameTime / widestTurn);
    const double time = frameTime / steps;
    Vec3 spin = conjugate(piece.pose.rotation) * piece.spin;
    for (int step = 0; step < steps; ++step) {
        const Vec3 after = spinAfter(*piece.shape, spin, time);
        if (turn) {
            piece.pose.rotation = normalize(piece.pose.rotation * rotationBy((spin + after) * (time / 2)));
        }
        spin = after;
    }
    piece.spin = piece.pose.rotation * spin;
}

void resistRolling(Piece& piece, double torque) {
    const double momentum = length(piece.shape->inertia * (conjugate(piece.pose.rotation) * piece.spin));
    piece.spin *= momentum > torque * frameTime ? 1 - torque * frameTime / momentum : 0;
}

/// The speed of its fastest point, if that is near `limit`, and else one on the same side of it. A beam that rocks
/// about its length is much slower than its radius suggests.
double fastestPointOf(const ActiveBody& body, double limit) {
    const double rough = (length(body.travel) + length(body.turn) * body.radius) / frameTime;
    if (rough < limit || length(body.travel) > limit * frameTime) {
        return rough;
    }
    double furthest = 0;
    for (std::uint32_t part = 0; part < body.collider.set->parts.size() && furthest < limit * frameTime; ++part) {
        const Convex4 box = body.collider.convex4(part, splat(0));
        const Float4 turn = toFloat4(body.turn);
        const Float4 travel = toFloat4(body.travel) + cross3(turn, box.centre);
        const Axes4 swings{cross3(turn, box.axes[0]), cross3(turn, box.axes[1]), cross3(turn, box.axes[2])};
        float squared = 0;
        IntBox{Int3(0), Int3(2)}.forEach([&](const Int3& corner) {
            const Float4 moved = travel + along(swings, toFloat4(2 * corner - 1) * box.half);
            squared = std::max(squared, dot3(moved, moved));
        });
        furthest = std::max<double>(furthest, std::sqrt(squared));
    }
    return furthest / frameTime;
}

/// Keeps creep from resetting the sleep timer. Rolling resistance acts between frames, so a ball that it holds on a
/// slight slope still moves a little within each. A piece that has crept for seconds counts as still too.
void ignoreCreep(Piece& piece, const ActiveBody& body, const Tuning& tuning) {
    const double speed = fastestPointOf(body, tuning.creepSpeed);
    // The count stops soon after the limit, so that a piece which does move off is not held still for long.
    constexpr int spareFrames = 20;
    // It counts up only for a piece that creeps in three frames of four.
    const int change = body.solved && speed < tuning.creepSpeed ? 1 : -3;
    const int longest = Tuning::whole(tuning.longTime * framesPerSecond);
    piece.creepingFrames = std::clamp(piece.creepingFrames + change, 0, longest + spareFrames);
    if (piece.creepingFrames > longest || (body.solved && speed < tuning.creepSpeed / 2 && piece.spin == Vec3(0))) {
        piece.stillPose = piece.pose;
    }
}

/// The soil that a piece throws aside slows it, by the square of its speed.
void plough(Piece& piece, const ActiveBody& body, const Tuning& tuning) {
    const auto presses = [](const Contact& contact) {
        return std::ranges::any_of(contact.points, [](const ContactPoint& point) { return point.force > 0; });
    };
    if (std::ranges::any_of(std::ranges::equal_range(body.contacts, groundId, {}, &Contact::other), presses)) {
        const double kept = 1 / (1 + length(piece.velocity) * frameTime / tuning.ploughingLength);
        piece.velocity *= kept;
        piece.spin *= kept;
    }
}

void updateSleepTimers(Piece& piece, double tolerance) {
    const Quat turned = piece.pose.rotation * conjugate(piece.stillPose.rotation);
    const double moved = distance(piece.pose.position, piece.stillPose.position) +
                         2 * length(Vec3(turned.x, turned.y, turned.z)) * piece.shape->radius;
    if (moved > tolerance) {
        piece.stirred = true;
        piece.stillPose = piece.pose;
        piece.stillFrames = 0;
    } else {
        ++piece.stillFrames;
    }
}

} // namespace

std::vector<double> rollingTorques(const std::vector<ActiveBody>& bodies, const Tuning& tuning) {
    std::vector<double> torques(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        for (const ContactEdge& edge : bodies[i].edges) {
            const double torque =
                (edge.other == groundId ? tuning.rutResistance : tuning.rollingResistance) * edge.rollingMoment;
            torques[i] += torque;
            if (edge.partner != ActiveBody::immovable) {
                torques[edge.partner] += torque;
            }
        }
    }
    return torques;
}

void gouge(Piece& piece, double lostFall, const Tuning& tuning) {
    if (lostFall <= tuning.nudgeSpeed) {
        return;
    }
    const Vec3 size = piece.shape->box.size();
    const double loss = tuning.gouging * lostFall;
    piece.velocity -= limitedTo(piece.velocity * Vec3(1, 0, 1), loss);
    resistRolling(piece, piece.shape->mass * loss * std::min({size.x, size.y, size.z}) / 2 / frameTime);
}

void advancePiece(Piece& piece, ActiveBody& body, double rollingTorque, const Tuning& tuning) {
    const double rise = piece.velocity.y;
    const double maxSpin = std::min(fastestSpin, fastestSpeed / piece.shape->radius);
    if (body.solved) {
        piece.pose.position += limitedTo(body.travel, fastestSpeed * frameTime);
        piece.pose.rotation = normalize(rotationBy(limitedTo(body.turn, maxSpin * frameTime)) * piece.pose.rotation);
        piece.velocity = body.velocity;
        piece.spin = body.spin;
    } else {
        piece.pose.position += body.collider.travel;
        piece.velocity += piece.freeGain();
        piece.spin += Vec3(piece.drive.windSpin) * frameTime;
    }
    piece.velocity = limitedTo(piece.velocity, fastestSpeed);
    piece.spin = limitedTo(piece.spin, maxSpin);
    if (piece.spin != Vec3(0)) {
        tumble(piece, !body.solved);
    }
    // A box has no rolling resistance: it rocks from edge to edge, and loses its energy in those impacts.
    if (rollingTorque > 0 && (piece.isRagged || piece.shape->isChiselled)) {
        resistRolling(piece, rollingTorque);
        plough(piece, body, tuning);
    }
    if (piece.isRagged && body.isSupported && body.solved) {
        const Vec3 velocity = piece.velocity;
        const Vec3 spin = piece.spin;
        gouge(piece, body.velocity.y - rise, tuning);
        if (!body.blows.empty()) {
            body.blows.push_back({body.id, groundId, (piece.velocity - velocity) * piece.shape->mass,
                                  piece.inertia() * (piece.spin - spin)});
        }
    }
    if (body.isLinked) {
        piece.velocity *= 1 - tuning.linkDrag * frameTime;
        resistRolling(piece, body.linkTorque);
    }
    // What swings slowly in the air, or bobs, is not creeping.
    if ((!body.isLinked && piece.buoyancy == 0) || !body.contacts.empty()) {
        ignoreCreep(piece, body, tuning);
    }
    updateSleepTimers(piece, body.threshold.distance);
}

double kineticEnergy(const Piece& piece) {
    const Vec3 spin = conjugate(piece.pose.rotation) * piece.spin;
    return (piece.shape->mass * lengthSquared(piece.velocity) + dot(spin, piece.shape->inertia * spin)) / 2;
}

} // namespace corbel
