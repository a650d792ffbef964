#pragma once

#include "engine/runtime/character_query.h"

namespace corbel {

namespace player {
constexpr double height = 1.8;
constexpr double radius = 0.3;
constexpr double eyeHeight = 1.65;
constexpr double walkingSpeed = 5;
constexpr double runningSpeed = 9;
constexpr double jumpHeight = 1.2;
constexpr double stepHeight = 0.5;
constexpr double steepestSlope = 0.64; ///< the cosine of 50°, and a little more
constexpr double climbingSpeed = 2;
constexpr double swimmingSpeed = 2.5;
constexpr double fastSwimmingSpeed = 4;
constexpr double draught = 1.35; ///< how far under the surface a swimmer's feet float
constexpr double flyingSpeed = 15;
constexpr double fastFlyingSpeed = 60;
constexpr double reach = 12;
constexpr double steepestPitch = 1.55; ///< of the view, in radians
} // namespace player

/// A kinematic character controller. Its capsule floats a step's height above its feet, and rays find the floor, so
/// steps, seams and small rubble never catch it. It only observes the world, and pushes nothing.
class CharacterController {
public:
    struct Intent {
        Vec3 heading{0}; ///< at most of unit length; only a flyer or a swimmer heeds its height
        bool hurries = false;
        bool jumps = false;
    };

    /// It starts at the free place nearest to `spawn`, and comes back there if it leaves the world.
    CharacterController(const Vec3& spawn, const SolidWorld& world);

    [[nodiscard]] const Vec3& feet() const { return feet_; }
    [[nodiscard]] const Vec3& velocity() const { return velocity_; }
    /// The way that it was last asked to go.
    [[nodiscard]] const Vec3& heading() const { return heading_; }
    [[nodiscard]] bool isOnFloor() const { return isOnFloor_; }
    [[nodiscard]] bool isFlying() const { return isFlying_; }
    [[nodiscard]] bool isSwimming() const { return isSwimming_; }
    [[nodiscard]] Box bounds() const { return boundsAt(feet_); }

    /// A flyer passes through everything.
    void setFlying(bool flying) { isFlying_ = flying; }
    /// Moves on by one frame.
    void step(const Intent& intent, const SolidWorld& world);

private:
    static Box boundsAt(const Vec3& feet);
    static Vec3 freePlaceNear(const Vec3& feet, const SolidWorld& world);

    void steer(const Intent& intent);
    /// Up a ladder that it walks against, and down one that it has stepped off beside.
    void climb(const SolidWorld& world);
    void swim(const Intent& intent, double depth);
    void move(const Vec3& travel, const SolidWorld& world);
    void pushOut(const CharacterQuery& query);
    void findFloor(const CharacterQuery& query);
    void stopAgainst(const Vec3& normal);

    Vec3 spawn_;
    Vec3 feet_;
    Vec3 velocity_{0};
    Vec3 heading_{0};
    Vec3 floorVelocity_{0};
    bool isOnFloor_ = false;
    bool isFlying_ = false;
    bool isSwimming_ = false;
    int wedgedFrames_ = 0; ///< off the floor, and yet not falling
};

} // namespace corbel
