#include "engine/runtime/game/walker_tracker.h"

#include "engine/core/text.h"
#include "engine/runtime/ray_cast.h"
#include "engine/structure/support_search.h"

namespace corbel {

namespace {

/// A walker pushes what hangs on links out of the way, with no more than an arm's force.
std::optional<BodyAction> pushOnDoor(const CharacterController& character, const WorldView& world,
                                     GroundField& ground) {
    constexpr double armsLength = 0.75;
    constexpr double handSpeed = 3;
    constexpr double hardestPush = 50; // N s
    const Vec3 way = directionOr(character.heading(), Vec3(0));
    if (way == Vec3(0) || character.isFlying() || world.pieces.near(character.bounds().grown(armsLength)).empty()) {
        return std::nullopt;
    }
    for (const double aside : {0.0, -player::radius, player::radius}) {
        const std::optional<RayHit> hit =
            castRay(world, ground, {character.feet() + upward * 1.2 + cross(way, upward) * aside, way}, armsLength);
        if (!hit || !hit->piece || world.pieces[*hit->piece].pulls->empty()) {
            continue;
        }
        const Piece& piece = world.pieces[*hit->piece];
        const Vec3 arm = hit->point - piece.pose.position;
        const double impulse = std::min(hardestPush, (handSpeed + dot(piece.velocityAt(arm), hit->normal)) *
                                                         piece.massAlong(hit->normal, arm));
        if (impulse > 1) {
            return BodyAction{.at = round((hit->point - hit->normal * 0.01) * 1e3) / 1e3,
                              .impulse = round(hit->normal * -impulse)};
        }
    }
    return std::nullopt;
}

} // namespace

WalkerTracker::WalkerTracker(const Level& level, const SimulationState* state) : weighs_(level.hasLoads()) {
    level.entities.forEach([&](EntityId, const Entity& entity) {
        if (entity.kind() != EntityKind::Trigger || trimmed(entity.text("zone")).empty()) {
            return;
        }
        if (const Entity* zone = level.entities.findNamed(EntityKind::Zone, entity.text("zone"))) {
            watchedZones_[zone->name] = zone->zoneBox();
        }
    });
    if (state != nullptr && state->things.gear.feet) {
        if (const Anchor& feet = state->things.anchors[*state->things.gear.feet]; feet.holder != groundId) {
            toldFoothold_ = feet.poseAmong(state->pieces).position;
        }
    }
}

std::optional<Vec3> WalkerTracker::foothold(const CharacterController& character, const WorldView& world,
                                            GroundField& ground) const {
    constexpr double unmovedMass = 5000; // kg
    if (!weighs_ || character.isFlying() || character.isSwimming()) {
        return std::nullopt;
    }
    const std::optional<RayHit> floor = castRay(world, ground, {character.feet() + upward * 0.3, -upward}, 0.5);
    // A jump, or a toe on an edge, changes nothing yet.
    if (!character.isOnFloor() || !floor) {
        return toldFoothold_;
    }
    const bool matters = floor->piece ? world.pieces[*floor->piece].shape->mass < unmovedMass
                                      : floor->block && !isGrounded(*floor->block, ground);
    return matters ? std::optional(round((floor->point - upward * 0.02) * 100.0) / 100.0) : std::nullopt;
}

std::optional<Action::Operation> WalkerTracker::next(const CharacterController& character, const WorldView& world,
                                                     GroundField& ground, int frame) {
    constexpr double stride = 0.75;
    const auto entered =
        std::ranges::find_if(watchedZones_, [&](const auto& zone) { return zone.second.overlaps(character.bounds()); });
    if (entered != watchedZones_.end()) {
        return EnterAction{watchedZones_.extract(entered).key()};
    }
    const std::optional<Vec3> now = foothold(character, world, ground);
    if (now && (!toldFoothold_ || distance(*now, *toldFoothold_) > stride)) {
        toldFoothold_ = now;
        return GearAction{GearAction::Use::Stand, *now};
    }
    if (!now && toldFoothold_) {
        const GearAction leaving{GearAction::Use::Leave, *toldFoothold_};
        toldFoothold_.reset();
        return leaving;
    }
    // Each is an action that is recorded, so they are kept few.
    constexpr int pushPeriod = 5;
    const std::optional<BodyAction> push =
        lastPush_ && std::abs(frame - *lastPush_) < pushPeriod ? std::nullopt : pushOnDoor(character, world, ground);
    lastPush_ = push ? frame : lastPush_;
    return push;
}

} // namespace corbel
