#include "editor/scene/player.h"

#include "engine/physics/constants.h"

namespace corbel {
namespace {

Spawn spawnOf(const Session& session, const Camera& camera) {
    return session.document().level().spawn.value_or(
        Spawn{camera.eye - upward * player::eyeHeight, glm::degrees(camera.yaw)});
}

} // namespace

Player::Player(Session& session, Brush& brush, const Camera& camera)
    : session_(session), walker_(spawnOf(session, camera).at, solids()), hands_(session, brush),
      view_{.yaw = glm::radians(spawnOf(session, camera).yaw), .pitch = 0}, seenFeet_{walker_.feet(), walker_.feet()} {}

SolidWorld Player::solids() {
    const WorldView world = session_.world();
    return {session_.ground(), world.standing, world.pieces};
}

Camera Player::camera() const {
    return {mix(seenFeet_[0], seenFeet_[1], owed_) + upward * player::eyeHeight, view_.yaw, view_.pitch,
            Camera::playersField};
}

void Player::steer(const Vec3& moves, bool hurries) {
    moves_ = moves;
    hurries_ = hurries;
}

void Player::setJumping(bool held) {
    jumpHeld_ = held;
    jumpTapped_ = jumpTapped_ || held;
}

void Player::letGo() {
    steer(Vec3(0), false);
    jumpHeld_ = false;
    hands_.release();
}

void Player::step(std::vector<Happening>& heard) {
    constexpr double stride = 2.1;
    constexpr double lagKept = 0.75;
    constexpr double furthestGlide = 12;
    const Vec3 ahead = walker_.isFlying() ? view_.forward() : cross(upward, view_.right());
    const Vec3 heading = Mat3(view_.right(), walker_.isFlying() ? upward : Vec3(0), ahead) * moves_;
    const Walker before = walker_;
    walker_.step({directionOr(heading, Vec3(0)), hurries_, std::exchange(jumpTapped_, false) || jumpHeld_}, solids());

    const Vec3 lag = seenFeet_[1] + walker_.velocity() * frameTime - walker_.feet();
    seenFeet_ = {seenFeet_[1], walker_.feet() + lag * lagKept};
    if (length(lag) > furthestGlide) {
        seenFeet_.fill(walker_.feet());
    }
    sinceFootstep_ += walker_.isOnFloor() ? distance(before.feet(), walker_.feet()) : 0;
    if (walker_.isOnFloor() && (sinceFootstep_ > stride || before.velocity().y < -3)) {
        sinceFootstep_ = 0;
        const auto floor = aimAt(session_.world(), session_.ground(), {walker_.feet() + upward * 0.3, -upward}, 1);
        heard.push_back({Happening::Kind::Footstep, walker_.feet(),
                         floor && floor->block ? std::optional(floor->block->kind.material) : std::nullopt});
    }
}

void Player::advance(double seconds, std::vector<Happening>& heard) {
    for (owed_ += seconds * framesPerSecond; owed_ >= 1; --owed_) {
        step(heard);
    }
    hands_.use(seconds, ray(), body());
}

} // namespace corbel
