#include "engine/simulation/hits/scattering.h"
#include "engine/simulation/failure/drift.h"

namespace corbel {
namespace {

/// A direction that looks random, and follows from the fragment's blocks alone.
Vec3 strayOf(const PieceShape& shape) {
    return Vec3(shape.digest >> 8 & 0xff, shape.digest >> 24 & 0xff, shape.digest >> 40 & 0xff) / 127.5 - 1.0;
}

} // namespace

void scatter(std::span<const PieceId> fragments, const Scatter& how, Demolition& demolition) {
    const PieceSet& pieces = demolition.state().pieces;
    const Piece& first = pieces[fragments[0]];
    const Mat3& axes = first.shape->boxAxes;
    const Pose origin = first.pose.carrying({Vec3(0), quat_cast(axes)});
    Box bounds;
    for (const PieceId id : fragments) {
        const PieceShape& shape = *pieces[id].shape;
        bounds.include(
            shape.box.turned(transpose(axes) * shape.boxAxes).moved(origin.toLocal(pieces[id].pose.position)));
    }

    const auto across = [&](const Vec3& vector) { return vector - how.normal * dot(vector, how.normal); };
    std::vector<Kick> kicks;
    for (const PieceId id : fragments) {
        const Piece& piece = pieces[id];
        const Vec3 outward =
            across(origin.rotation * (2.0 * (origin.toLocal(piece.pose.position) - bounds.centre()) / bounds.size()));
        // All tumble, and those in the middle stray, or they would stay as a stack.
        const Vec3 stray = directionOr(across(strayOf(*piece.shape)), Vec3(0));
        const Vec3 away = outward + stray * std::max(0.0, 1 - lengthSquared(outward));
        kicks.push_back({id, {away, strayOf(*piece.shape) / piece.shape->radius}});
    }
    removeDrift(kicks, pieces);

    double energy = 0;
    for (const auto& [id, change] : kicks) {
        energy += (pieces[id].shape->mass * lengthSquared(change.along) +
                   dot(change.about, pieces[id].inertia() * change.about)) /
                  2;
    }
    const double speed = energy > 0 ? std::min(how.fastest, std::sqrt(how.energy / energy)) : 0;
    for (const auto& [id, change] : kicks) {
        demolition.accelerate(id, change.along * speed, change.about * speed);
    }
}

} // namespace corbel
