#include "engine/runtime/game/harm.h"

#include "engine/physics/constants.h"

namespace corbel {
namespace {

/// Only the piece's own speed counts, and only what is above the knees: it is safe to run into things, or to ride them.
bool runsInto(const Piece& piece, const CharacterController& character) {
    if (piece.shape->mass < player::harmfulMass || piece.topSpeed() < player::harmfulSpeed) {
        return false;
    }
    return std::ranges::any_of(std::array{0.5, 0.85}, [&](double share) {
        const Vec3 point = character.feet() + upward * (share * player::height);
        const Vec3 velocity = piece.velocityAt(point - piece.pose.position);
        const Vec3 local = piece.pose.toLocal(point);
        return std::ranges::any_of(piece.shape->collider.parts, [&](const CompoundShape::Part& part) {
            const Vec3 gap = piece.pose.rotation * (local - clamp(local, part.box.min, part.box.max));
            const Vec3 way = directionOr(gap, directionOr(velocity, upward));
            const double closing = std::min(dot(velocity, way), dot(velocity - character.velocity(), way));
            return closing > player::harmfulSpeed && length(gap) < player::radius + closing * frameTime;
        });
    });
}

} // namespace

std::optional<Harm> harmIn(const CharacterController& before, const CharacterController& after,
                           const PieceSet& pieces) {
    if (before.isFlying() || after.isFlying()) {
        return std::nullopt;
    }
    if (after.isOnFloor() && before.velocity().y < -std::sqrt(2 * gravity * player::longestFall)) {
        return Harm::Fell;
    }
    const Box near = before.bounds().grown(1);
    const bool isHit = std::ranges::any_of(pieces.falling(), [&](PieceId id) {
        return pieces[id].roughBounds().overlaps(near) && runsInto(pieces[id], before);
    });
    return isHit ? std::optional(Harm::Crushed) : std::nullopt;
}

std::optional<Harm> harmFrom(std::span<const EffectEvent> effects, const Box& body) {
    const bool isCaught = std::ranges::any_of(effects, [&](const EffectEvent& effect) {
        return effect.kind == EffectEvent::Kind::Blast && body.distanceTo(effect.at) < effect.size;
    });
    return isCaught ? std::optional(Harm::Blasted) : std::nullopt;
}

} // namespace corbel
