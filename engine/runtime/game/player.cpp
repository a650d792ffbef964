#include "engine/runtime/game/player.h"

#include "engine/math/trigonometry.h"
#include "engine/runtime/ray_cast.h"

namespace corbel {

Player::Player(const Spawn& spawn, const WorldView& world, GroundField& ground)
    : character_(spawn.at, {ground, world.standing, world.pieces}), yaw_(glm::radians(spawn.yaw)),
      seenFeet_{character_.feet(), character_.feet()} {}

Ray Player::ray() const {
    const SineCosine yaw = sineCosine(yaw_);
    const SineCosine pitch = sineCosine(pitch_);
    return {mix(seenFeet_[0], seenFeet_[1], owed_) + upward * player::eyeHeight,
            {-yaw.sine * pitch.cosine, pitch.sine, -yaw.cosine * pitch.cosine}};
}

void Player::steer(const Vec3& moves, bool hurries) {
    moves_ = moves;
    hurries_ = hurries;
}

void Player::turn(double yawBy, double pitchBy) {
    yaw_ += yawBy;
    pitch_ = std::clamp(pitch_ + pitchBy, -player::steepestPitch, player::steepestPitch);
}

void Player::setJumping(bool held) {
    jumpHeld_ = held;
    jumpTapped_ = jumpTapped_ || held;
}

void Player::letGo() {
    steer(Vec3(0), false);
    jumpHeld_ = false;
}

Vec3 Player::heading() const {
    const SineCosine yaw = sineCosine(yaw_);
    const Vec3 right(yaw.cosine, 0, -yaw.sine);
    const Mat3 axes = character_.isFlying() || character_.isSwimming() ? Mat3(right, upward, ray().direction)
                                                                       : Mat3(right, Vec3(0), cross(upward, right));
    return directionOr(axes * moves_, Vec3(0));
}

void Player::step(const WorldView& world, GroundField& ground, std::vector<EffectEvent>& heard) {
    constexpr double stride = 2.1;
    constexpr double lagKept = 0.75;
    constexpr double furthestGlide = 12;
    const CharacterController before = character_;
    const bool jumps = std::exchange(jumpTapped_, false) || jumpHeld_;
    character_.step({heading(), hurries_, jumps}, {ground, world.standing, world.pieces});

    harm_ = harm_ ? harm_ : harmIn(before, character_, world.pieces);

    const Vec3 lag = seenFeet_[1] + character_.velocity() * frameTime - character_.feet();
    seenFeet_ = {seenFeet_[1], character_.feet() + lag * lagKept};
    if (length(lag) > furthestGlide) {
        seenFeet_.fill(character_.feet());
    }

    sinceFootstep_ += character_.isOnFloor() ? distance(before.feet(), character_.feet()) : 0;
    if (character_.isOnFloor() && (sinceFootstep_ > stride || before.velocity().y < -3)) {
        sinceFootstep_ = 0;
        const auto floor = castRay(world, ground, {character_.feet() + upward * 0.3, -upward}, 1);
        heard.push_back({EffectEvent::Kind::Footstep, character_.feet(),
                         floor && floor->block ? std::optional(floor->block->kind.material) : std::nullopt});
    }
}

void Player::advance(double seconds, const WorldView& world, GroundField& ground, std::vector<EffectEvent>& heard) {
    for (owed_ += seconds * framesPerSecond; owed_ >= 1; --owed_) {
        step(world, ground, heard);
    }
}

} // namespace corbel
