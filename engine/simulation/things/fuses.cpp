#include "engine/simulation/things/fuses.h"

#include "engine/core/nature.h"
#include "engine/simulation/damage.h"

namespace corbel {
namespace {

constexpr double hardHit = 6; // m/s

/// Lights each charge for which `fuseOf(charge)` gives a fuse, unless it has a shorter one.
template <class FuseOf>
bool lightEach(SimulationState& state, const FuseOf& fuseOf) {
    ThingStates& things = state.things;
    bool found = false;
    for (std::uint32_t index = 0; index < things.rig->charges.size(); ++index) {
        const Rig::Charge& charge = things.rig->charges[index];
        const std::optional<Fuse> fuse =
            things.spent->contains(charge.entity) ? std::nullopt : fuseOf(charge, things.anchors[charge.entity]);
        if (const auto lit = things.burning->find(index);
            fuse && (lit == things.burning->end() || fuse->frame < lit->second.frame)) {
            things.burning.edit()[index] = *fuse;
        }
        found = found || fuse;
    }
    return found;
}

Vec3 velocityOf(const Piece& piece, const Vec3& point) {
    return piece.velocityAt(point - piece.pose.position);
}

/// Whether the piece is about to run into a point that moves at `velocity`.
bool runsInto(const Piece& piece, const Vec3& point, const Vec3& velocity) {
    constexpr double size = 0.2;
    const Vec3 closing = piece.velocity - velocity;
    if (distance(piece.pose.position, point) > piece.shape->radius + size + length(closing) * frameTime ||
        length(velocityOf(piece, point) - velocity) < hardHit) {
        return false;
    }
    return std::ranges::any_of(std::array{0.0, 0.5, 1.0}, [&](double share) {
        const Vec3 local = piece.pose.toLocal(point - closing * (share * frameTime));
        return std::ranges::any_of(piece.shape->collider.parts,
                                   [&](const CompoundShape::Part& part) { return part.box.distanceTo(local) < size; });
    });
}

/// What hit the charge, if anything did.
std::optional<Cause> hitOn(const Anchor& anchor, const PieceSet& before, const SimulationState& state) {
    if (anchor.isGone) {
        const std::optional<EventIndex> hit =
            anchor.cause.event ? state.events[*anchor.cause.event].cause.event : std::nullopt;
        return hit && state.events[*hit].type == EventType::Hit ? std::optional(Cause{hit}) : std::nullopt;
    }
    const Vec3 point = anchor.poseAmong(state.pieces).position;
    Vec3 velocity(0);
    PieceId carrier = anchor.holder;
    if (anchor.isOnPiece()) {
        const Piece& holder = state.pieces[anchor.holder];
        // A piece that was made in this step had the motion of the one that it split from.
        for (EventIndex end = state.events.size();
             carrier >= before.nextId() && end > 0 && state.events[end - 1].frame == state.frame; --end) {
            const Event& event = state.events[end - 1];
            carrier = event.piece == carrier ? event.whole.value_or(carrier) : carrier;
        }
        velocity = carrier < before.nextId() ? velocityOf(before[carrier], point) : velocityOf(holder, point);
        if (distance(velocity, velocityOf(holder, point)) > hardHit) {
            return Cause{holder.cause};
        }
    }
    const auto hitter = std::ranges::find_if(
        before.falling(), [&](PieceId id) { return id != carrier && runsInto(before[id], point, velocity); });
    return hitter != before.falling().end() ? std::optional(Cause{before[*hitter].cause}) : std::nullopt;
}

} // namespace

bool lightCharges(const std::string& name, const Cause& cause, SimulationState& state) {
    return lightEach(state, [&, wanted = foldName(name)](const Rig::Charge& charge, const Anchor& anchor) {
        return !anchor.isGone && (wanted.empty() || wanted == charge.name)
                   ? std::optional(Fuse{state.frame + charge.delay, cause})
                   : std::nullopt;
    });
}

bool shakeCharges(const BlastAction& blast, const Cause& cause, SimulationState& state) {
    return lightEach(state, [&](const Rig::Charge&, const Anchor& anchor) {
        return !anchor.isGone && blastDamage(blast, anchor.poseAmong(state.pieces).position) > 0
                   ? std::optional(Fuse{state.frame + 1, cause})
                   : std::nullopt;
    });
}

void joltCharges(const PieceSet& before, SimulationState& state) {
    lightEach(state, [&](const Rig::Charge&, const Anchor& anchor) {
        const std::optional<Cause> hit = hitOn(anchor, before, state);
        return hit ? std::optional(Fuse{state.frame + 1, *hit}) : std::nullopt;
    });
}

} // namespace corbel
