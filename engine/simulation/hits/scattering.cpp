#include "engine/simulation/hits/scattering.h"

namespace corbel {
namespace {

/// A direction that looks random, and follows from the fragment's blocks alone.
Vec3 strayOf(const PieceShape& shape) {
    return Vec3(shape.digest >> 8 & 0xff, shape.digest >> 24 & 0xff, shape.digest >> 40 & 0xff) / 127.5 - 1.0;
}

} // namespace

void scatter(std::span<const PieceId> fragments, const Scatter& how, Demolition& demolition) {
    const PieceSet& pieces = demolition.state().pieces;
    const Pose origin = pieces[fragments[0]].pose;
    double mass = 0;
    Vec3 centre(0);
    Box bounds;
    for (const PieceId id : fragments) {
        const Piece& piece = pieces[id];
        mass += piece.shape->mass;
        centre += (piece.pose.position - origin.position) * piece.shape->mass;
        bounds.include(piece.shape->collider.bounds.moved(origin.toLocal(piece.pose.position)));
    }
    centre = origin.position + centre / mass;

    const auto across = [&](const Vec3& vector) { return vector - how.normal * dot(vector, how.normal); };
    std::vector<Vec3> kicks;
    Wrench total;
    Mat3 inertia(0);
    for (const PieceId id : fragments) {
        const Piece& piece = pieces[id];
        const Vec3 arm = piece.pose.position - centre;
        const Vec3 outward =
            across(origin.rotation * (2.0 * (origin.toLocal(piece.pose.position) - bounds.centre()) / bounds.size()));
        // Those in the middle stray, or they would stay as a stack.
        kicks.push_back(outward + across(strayOf(*piece.shape)) * std::max(0.0, 1 - lengthSquared(outward)));
        total += actingFrom(arm, {kicks.back() * piece.shape->mass});
        inertia += piece.inertia() + (Mat3(lengthSquared(arm)) - outerProduct(arm, arm)) * piece.shape->mass;
    }

    const Twist drift{total.along / mass, inverse(inertia) * total.about};
    double energy = 0;
    for (std::size_t index = 0; index < kicks.size(); ++index) {
        const Piece& piece = pieces[fragments[index]];
        kicks[index] -= movementAt(piece.pose.position - centre, drift).along;
        energy +=
            (piece.shape->mass * lengthSquared(kicks[index]) + dot(drift.about, piece.inertia() * drift.about)) / 2;
    }
    const double speed = energy > 0 ? std::min(how.fastest, std::sqrt(how.energy / energy)) : 0;
    for (std::size_t index = 0; index < kicks.size(); ++index) {
        demolition.accelerate(fragments[index], kicks[index] * speed, -drift.about * speed);
    }
}

} // namespace corbel
