#include "engine/simulation/charges/fuses.h"

#include "engine/core/nature.h"
#include "engine/math/box_tree.h"
#include "engine/simulation/state/damage.h"
#include "engine/simulation/state/gear_figures.h"

namespace corbel {
namespace {

constexpr double chargeSize = 0.2;

/// Lights each of these charges for which `fuseOf(charge)` gives a fuse, unless it has a shorter one.
template <class FuseOf>
bool lightEach(const std::vector<std::uint32_t>& charges, ThingStates& things, const FuseOf& fuseOf) {
    bool found = false;
    for (const std::uint32_t index : charges) {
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
bool runsInto(const Piece& piece, const Vec3& point, const Vec3& velocity, double hardHit) {
    const Vec3 closing = piece.velocity - velocity;
    if (distance(piece.pose.position, point) > piece.shape->radius + chargeSize + length(closing) * frameTime ||
        length(velocityOf(piece, point) - velocity) < hardHit) {
        return false;
    }
    return std::ranges::any_of(std::array{0.0, 0.5, 1.0}, [&](double share) {
        const Vec3 local = piece.pose.toLocal(point - closing * (share * frameTime));
        return std::ranges::any_of(piece.shape->collider.parts, [&](const CompoundShape::Part& part) {
            return part.box.distanceTo(local) < chargeSize;
        });
    });
}

/// The boxes in which each falling piece may meet a charge that stands still.
BoxTree reachesOf(const PieceSet& pieces) {
    std::vector<Box> reaches;
    for (const PieceId id : pieces.falling()) {
        const Piece& piece = pieces[id];
        reaches.push_back(Box::around(piece.pose.position,
                                      Vec3(piece.shape->radius + 2 * chargeSize + length(piece.velocity) * frameTime)));
    }
    return BoxTree(reaches);
}

/// What hit the charge, if anything did. `reaches` are those of `before`, once they have been needed.
std::optional<Cause> hitOn(const Anchor& anchor, const PieceSet& before, std::optional<BoxTree>& reaches,
                           const SimulationState& state, double hardHit) {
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
    if (!reaches) {
        reaches = reachesOf(before);
    }
    std::optional<PieceId> hitter;
    reaches->forEachOverlap(Box::around(point, Vec3(length(velocity) * frameTime)), [&](std::uint32_t index) {
        if (const PieceId id = before.falling()[index];
            id != carrier && (!hitter || id < *hitter) && runsInto(before[id], point, velocity, hardHit)) {
            hitter = id;
        }
    });
    return hitter ? std::optional(Cause{before[*hitter].cause}) : std::nullopt;
}

} // namespace

bool lightCharges(const std::string& name, const Cause& cause, Demolition& demolition) {
    const SimulationState& state = demolition.state();
    const std::string wanted = foldName(name);
    return lightEach(wanted.empty() ? demolition.charges().all() : demolition.charges().named(wanted),
                     demolition.things(), [&](const Rig::Charge& charge, const Anchor& anchor) {
                         return !anchor.isGone && (wanted.empty() || wanted == charge.name)
                                    ? std::optional(Fuse{state.frame + charge.delay, cause})
                                    : std::nullopt;
                     });
}

bool shakeCharges(const BlastAction& blast, const Cause& cause, Demolition& demolition) {
    const SimulationState& state = demolition.state();
    return lightEach(demolition.charges().near(Box::around(blast.at, Vec3(blast.radius))), demolition.things(),
                     [&](const Rig::Charge&, const Anchor& anchor) {
                         return !anchor.isGone && blastDamage(blast, anchor.poseAmong(state.pieces).position) > 0
                                    ? std::optional(Fuse{state.frame + 1, cause})
                                    : std::nullopt;
                     });
}

void joltCharges(const PieceSet& before, Demolition& demolition) {
    const SimulationState& state = demolition.state();
    std::optional<BoxTree> reaches;
    lightEach(demolition.charges().all(), demolition.things(), [&](const Rig::Charge&, const Anchor& anchor) {
        const std::optional<Cause> hit = hitOn(anchor, before, reaches, state, gear::chargeJolt);
        return hit ? std::optional(Fuse{state.frame + 1, *hit}) : std::nullopt;
    });
}

} // namespace corbel
