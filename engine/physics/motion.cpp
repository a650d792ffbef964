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

void countStillness(Piece& piece) {
    const Quat turned = piece.pose.rotation * conjugate(piece.stillPose.rotation);
    const double moved = distance(piece.pose.position, piece.stillPose.position) + 2 * length(Vec3(turned.x, turned.y, turned.z)) * piece.shape->radius;
    if (moved > restDistance) {
        piece.stillPose = piece.pose;
        piece.stillFrames = 0;
    } else {
        ++piece.stillFrames;
    }
}

} // namespace

void advancePiece(Piece& piece, const Mover& mover, double rollingTorque) {
    if (mover.solved) {
        piece.pose.position += limitedTo(mover.travel, fastestSpeed * frameTime);
        piece.pose.rotation = normalize(rotationBy(limitedTo(mover.turn, fastestSpin * frameTime)) * piece.pose.rotation);
        piece.velocity = mover.velocity;
        piece.spin = mover.spin;
    } else {
        piece.pose.position += mover.solid.travel;
        piece.velocity.y -= gravity * frameTime;
    }
    piece.velocity = limitedTo(piece.velocity, fastestSpeed);
    piece.spin = limitedTo(piece.spin, fastestSpin);
    if (piece.spin != Vec3(0)) {
        tumble(piece, !mover.solved);
    }
    if (rollingTorque > 0) {
        resistRolling(piece, rollingTorque);
    }
    countStillness(piece);
}

double kineticEnergy(const Piece& piece) {
    const Vec3 spin = conjugate(piece.pose.rotation) * piece.spin;
    return (piece.shape->mass * lengthSquared(piece.velocity) + dot(spin, piece.shape->inertia * spin)) / 2;
}

} // namespace corbel
