#include "engine/runtime/game/character_controller.h"

#include "engine/physics/constants.h"
#include "engine/runtime/game/ladders.h"

namespace corbel {
namespace {

constexpr double legLength = player::stepHeight + 0.05;
constexpr double stanceRadius = 0.22;
/// A body that stays this deep in something has no room where it is.
constexpr double squeezedDepth = 0.06;
constexpr double fastestFall = 60;
constexpr Vec3 levelPart{1, 0, 1};

CharacterQuery::Overlap overlapOfBody(const CharacterQuery& query, const Vec3& feet, double above = legLength) {
    return query.overlapWith(feet + upward * (above + player::radius), player::height - above - 2 * player::radius,
                             player::radius);
}

} // namespace

CharacterController::CharacterController(const Vec3& spawn, const SolidWorld& world)
    : spawn_(spawn), feet_(freePlaceNear(spawn, world)) {}

Box CharacterController::boundsAt(const Vec3& feet) {
    return {feet - levelPart * player::radius, feet + levelPart * player::radius + upward * player::height};
}

Vec3 CharacterController::freePlaceNear(const Vec3& feet, const SolidWorld& world) {
    const auto isFree = [&](const Vec3& place) {
        return worldBounds.contains(place) &&
               overlapOfBody(CharacterQuery(world, boundsAt(place)), place, 0.05).depth <= 0;
    };
    const Vec3 start = clamp(feet, worldBounds.min + 1.0, worldBounds.max - 1.0);
    if (isFree(start)) {
        return start;
    }
    for (int round = 1; round < 200; ++round) {
        const auto rangeOf = [](double number) { return 0.1 * number + 2e-4 * number * number * number; };
        std::optional<Vec3> nearest;
        IntBox{Int3(-2), Int3(3)}.forEach([&](const Int3& way) {
            const Vec3 direction = directionOr(way, upward);
            double free = rangeOf(round);
            if (!isFree(start + direction * free)) {
                return;
            }
            for (double taken = rangeOf(round - 1); free - taken > 0.02;) {
                const double middle = (free + taken) / 2;
                (isFree(start + direction * middle) ? free : taken) = middle;
            }
            nearest = nearest && distance(*nearest, start) <= free ? *nearest : start + direction * free;
        });
        if (nearest) {
            return *nearest;
        }
    }
    return start;
}

void CharacterController::steer(const Intent& intent) {
    constexpr double gripOnFloor = 60; // m/s²
    constexpr double gripInAir = 18;
    constexpr int framesUntilWedged = 10;
    const Vec3 wanted = intent.heading * levelPart * (intent.hurries ? player::runningSpeed : player::walkingSpeed);
    const Vec3 change = wanted - velocity_ * levelPart;
    velocity_ +=
        directionOr(change, Vec3(0)) * std::min(length(change), (isOnFloor_ ? gripOnFloor : gripInAir) * frameTime);
    if (intent.jumps && (isOnFloor_ || wedgedFrames_ > framesUntilWedged)) {
        velocity_.y = std::sqrt(2 * gravity * player::jumpHeight);
        isOnFloor_ = false;
    }
}

void CharacterController::climb(const SolidWorld& world) {
    if (heading_ != Vec3(0) && velocity_.y <= player::climbingSpeed && isAtLadder(feet_, heading_, world)) {
        velocity_.y = player::climbingSpeed;
        isOnFloor_ = false;
    } else if (velocity_.y < -player::climbingSpeed && isAtLadder(feet_, Vec3(0), world)) {
        velocity_.y = -player::climbingSpeed;
    }
}

void CharacterController::swim(const Intent& intent, double depth) {
    constexpr double grip = 12;        // m/s²
    constexpr double fastestRise = 1;  // m/s, without a stroke
    constexpr double leapHeight = 1.6; // enough to get onto a bank half a metre above the water
    const double belowAfloat = depth - player::draught;
    if (intent.jumps && belowAfloat < 0.15) {
        velocity_.y = std::sqrt(2 * gravity * leapHeight);
        isSwimming_ = false;
        isOnFloor_ = false;
        return;
    }
    const double speed = intent.hurries ? player::fastSwimmingSpeed : player::swimmingSpeed;
    Vec3 wanted = intent.heading * speed;
    // A swimmer who looks a little down stays afloat, and one who looks well down dives.
    if (intent.jumps || intent.heading.y > -0.5) {
        wanted.y = std::min(3 * belowAfloat, intent.jumps ? speed : std::max(fastestRise, wanted.y));
    }
    const Vec3 change = wanted - velocity_;
    velocity_ +=
        directionOr(change, Vec3(0)) * std::min(length(change), (grip + lengthSquared(velocity_) / 2) * frameTime);
    isOnFloor_ = false;
}

void CharacterController::stopAgainst(const Vec3& normal) {
    velocity_ -= normal * std::min(0.0, dot(velocity_, normal));
}

void CharacterController::pushOut(const CharacterQuery& query) {
    constexpr int maxPushes = 6;
    for (int push = 0; push < maxPushes; ++push) {
        auto [depth, normal] = overlapOfBody(query, feet_);
        if (depth < 1e-6) {
            return;
        }
        // On the floor all pushes are level, and so are those of steep things, which would else lift a runner up them.
        if (const double level = length(normal * levelPart);
            level > 0.25 && (isOnFloor_ || (normal.y > 0 && normal.y < player::steepestSlope))) {
            normal = normal * levelPart / level;
            depth /= level;
        }
        feet_ += normal * std::min(depth, player::radius);
        stopAgainst(normal);
    }
}

void CharacterController::findFloor(const CharacterQuery& query) {
    const double reach = isOnFloor_ ? 2 * legLength : legLength + 1e-3;
    std::optional<CharacterQuery::Surface> floor;
    IntBox{{-1, 0, -1}, {2, 1, 2}}.forEach([&](const Int3& toe) {
        const auto surface =
            query.surfaceBelow(feet_ + directionOr(toe, Vec3(0)) * stanceRadius + upward * legLength, reach);
        if (!surface) {
            return;
        }
        if (surface->normal.y >= player::steepestSlope) {
            floor = floor && floor->point.y >= surface->point.y ? floor : surface;
        } else if (surface->isTerrain && surface->point.y > feet_.y) {
            // Too steep to stand on: the feet slide off it.
            const Vec3 outward = surface->normal * levelPart;
            feet_ += outward * ((surface->point.y - feet_.y) * surface->normal.y / lengthSquared(outward));
            stopAgainst(normalize(outward));
        }
    });
    const double rise = floor ? floor->point.y - feet_.y : 0;
    if (floor && rise < -0.01 && overlapOfBody(query, feet_ + upward * rise).depth > squeezedDepth) {
        floor.reset();
    }
    if (floor) {
        feet_.y += rise;
        // A ledge that lifts a jumper takes that much from the jump.
        velocity_.y = velocity_.y > 0 ? std::sqrt(std::max(0.0, velocity_.y * velocity_.y - 2 * gravity * rise)) : 0;
    }
    isOnFloor_ = floor && velocity_.y == 0;
    floorVelocity_ = isOnFloor_ ? floor->velocity * levelPart : Vec3(0);
}

void CharacterController::move(const Vec3& travel, const SolidWorld& world) {
    const Vec3 before = std::exchange(feet_, feet_ + travel);
    const CharacterQuery query(world, bounds().grown(legLength + 0.05));
    pushOut(query);
    findFloor(query);
    if (overlapOfBody(query, feet_).depth > squeezedDepth) {
        const bool hadRoom = overlapOfBody(query, before).depth <= squeezedDepth;
        feet_ = hadRoom ? before : freePlaceNear(before, world);
        velocity_ = Vec3(0);
    }
}

void CharacterController::step(const Intent& intent, const SolidWorld& world) {
    constexpr double longestMove = 0.2;
    const double heightBefore = feet_.y;
    heading_ = intent.heading * levelPart;
    const double depth = world.ground.terrain().water().value_or(feet_.y) - feet_.y;
    const bool leaps = !isSwimming_ && velocity_.y > 0;
    isSwimming_ = !isFlying_ && depth > player::draught - (isSwimming_ ? 0.1 : 0) && (!leaps || depth > player::height);
    if (isFlying_) {
        velocity_ = intent.heading * (intent.hurries ? player::fastFlyingSpeed : player::flyingSpeed);
        feet_ += velocity_ * frameTime;
        isOnFloor_ = false;
    } else {
        if (isSwimming_) {
            swim(intent, depth);
        } else {
            steer(intent);
            climb(world);
        }
        const int parts = 1 + static_cast<int>(length(velocity_ + floorVelocity_) * frameTime / longestMove);
        for (int part = 0; part < parts; ++part) {
            const double seconds = frameTime / parts;
            const double fall = isOnFloor_ || isSwimming_ || velocity_.y < -fastestFall ? 0 : gravity * seconds;
            velocity_.y -= fall;
            move((velocity_ + floorVelocity_ + upward * (fall / 2)) * seconds, world);
        }
    }
    wedgedFrames_ = !isOnFloor_ && std::abs(feet_.y - heightBefore) < 0.005 ? wedgedFrames_ + 1 : 0;
    if (!worldBounds.contains(feet_)) {
        *this = CharacterController(spawn_, world);
    }
}

} // namespace corbel
