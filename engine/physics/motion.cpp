#include "engine/physics/motion.h"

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
    for (int round = 0; round < 3; ++round) {
        const Vec3 middle = (spin + after) * 0.5;
        after = spin - shape.inverseInertia * cross(middle, shape.inertia * middle) * time;
    }
    const double energy = dot(after, shape.inertia * after);
    return energy > 1e-20 ? after * std::sqrt(dot(spin, shape.inertia * spin) / energy) : spin;
}

/// Lets the spin wander as it does without torque, and turns the piece with it if the solver has not.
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

/// A piece that strikes or climbs what cannot move crushes its own corners, and the flat spots resist its turning over
/// them. Stress grows with size, so a block is spared, while a tower is stopped from leaping and rocking.
void crushCorners(Piece& piece, const Mover& mover, double jolt) {
    constexpr double uncrushedRadius = 2;
    constexpr double fullyCrushedRadius = 80;
    constexpr double harmlessJolt = 0.3;
    const double radius = piece.shape->radius;
    const double lever = radius * std::min((radius - uncrushedRadius) / fullyCrushedRadius, 0.5);
    const double blow = std::max(0.0, jolt - harmlessJolt) + (piece.velocity.y > 0 ? 2 * gravity * frameTime : 0);
    Box pivots;
    for (std::size_t c = 0; lever > 0 && blow > 0 && c < mover.contacts.size(); ++c) {
        for (const ContactPoint& point : mover.contacts[c].points) {
            if (point.pushed && mover.partners[c] == Mover::immovable) {
                pivots.include(point.armA);
            }
        }
    }
    if (pivots.empty()) {
        return;
    }
    const Vec3 before = piece.spin;
    resistRolling(piece, lever * piece.shape->mass * blow / frameTime);
    // The centre slows with the turn about the pivot, but is never sped up by it.
    const Vec3 slowed = piece.velocity + cross(before - piece.spin, clamp(Vec3(0), pivots.min, pivots.max));
    piece.velocity = lengthSquared(slowed) < lengthSquared(piece.velocity) ? slowed : piece.velocity;
}

/// Creeping does not count as moving. Resistance acts between frames, so a ball that it holds on a slight slope still
/// creeps within each; and whatever has crept for seconds is going nowhere.
void forgiveCreep(Piece& piece, const Mover& mover) {
    constexpr double creepSpeed = 0.1;
    constexpr int longestCreep = 3 * framesPerSecond;
    const double speed = (length(mover.travel) + length(mover.turn) * piece.shape->radius) / frameTime;
    piece.creepingFrames = mover.solved && speed < creepSpeed ? piece.creepingFrames + 1 : 0;
    if (piece.creepingFrames > longestCreep || (mover.solved && speed < creepSpeed / 2 && piece.spin == Vec3(0))) {
        piece.stillPose = piece.pose;
    }
}

void countStillness(Piece& piece, double tolerance) {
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

std::vector<double> rollingTorques(const std::vector<Mover>& movers) {
    std::vector<double> torques(movers.size());
    for (std::size_t i = 0; i < movers.size(); ++i) {
        for (std::size_t c = 0; c < movers[i].contacts.size(); ++c) {
            const Contact& contact = movers[i].contacts[c];

            double force = 0;
            for (const ContactPoint& point : contact.points) {
                force += point.force;
            }
            const double torque = rollingResistance * force * contact.radius;
            torques[i] += torque;
            if (const std::uint32_t partner = movers[i].partners[c]; partner != Mover::immovable) {
                torques[partner] += torque;
            }
        }
    }
    return torques;
}

void advancePiece(Piece& piece, const Mover& mover, double rollingTorque) {
    const double mostSpin = std::min(fastestSpin, fastestSpeed / piece.shape->radius);
    if (mover.solved) {
        piece.pose.position += limitedTo(mover.travel, fastestSpeed * frameTime);
        piece.pose.rotation = normalize(rotationBy(limitedTo(mover.turn, mostSpin * frameTime)) * piece.pose.rotation);
        const double jolt = distance(std::exchange(piece.velocity, mover.velocity), mover.velocity);
        piece.spin = mover.spin;
        crushCorners(piece, mover, jolt);
    } else {
        piece.pose.position += mover.solid.travel;
        piece.velocity.y -= gravity * frameTime;
    }
    piece.velocity = limitedTo(piece.velocity, fastestSpeed);
    piece.spin = limitedTo(piece.spin, mostSpin);
    if (piece.spin != Vec3(0)) {
        tumble(piece, !mover.solved);
    }
    if (rollingTorque > 0) {
        resistRolling(piece, rollingTorque);
    }
    forgiveCreep(piece, mover);
    countStillness(piece, mover.stillness.distance);
}

double kineticEnergy(const Piece& piece) {
    const Vec3 spin = conjugate(piece.pose.rotation) * piece.spin;
    return (piece.shape->mass * lengthSquared(piece.velocity) + dot(spin, piece.shape->inertia * spin)) / 2;
}

} // namespace corbel
