#include "engine/blocks/parts/beam.h"

#include "engine/core/limits.h"
#include "engine/math/trigonometry.h"
#include <numbers>

namespace corbel {

bool BeamSection::isSound() const {
    const auto [least, most] = std::minmax(width, depth);
    const double room = profile == Profile::I ? std::min(width, depth / 2) : least / 2;
    return least >= limits::minSection && most <= limits::maxSection &&
           (hasWall() ? wall >= limits::minWall && wall < room : wall == 0);
}

double BeamSection::area() const {
    if (!hasWall()) {
        return width * depth * (profile == Profile::Round ? std::numbers::pi / 4 : 1);
    }
    return width * depth - (width - (profile == Profile::I ? 1 : 2) * wall) * (depth - 2 * wall);
}

Vec3 BeamSection::levers() const {
    const Vec3 outer(0, depth, width);
    if (!hasWall()) {
        return outer * (profile == Profile::Round ? 2 / (3 * std::numbers::pi) : 0.25);
    }
    const double inner = depth - 2 * wall;
    const double hollow = width - (profile == Profile::Tube ? 2 * wall : wall);
    const double across = profile == Profile::Tube ? depth * width * width - inner * hollow * hollow
                                                   : 2 * wall * width * width + inner * wall * wall;
    return Vec3(0, width * depth * depth - hollow * inner * inner, across) / (4 * area());
}

Vec3 BeamSection::secondMoments() const {
    const auto ofRectangle = [](double across, double up) {
        return Vec3(0, up * up, across * across) * (across * up / 12);
    };
    const double web = depth - 2 * wall;
    switch (profile) {
    case Profile::Round:
        return Vec3(0, depth * depth, width * width) * (area() / 16);
    case Profile::I:
        return ofRectangle(width, depth) - ofRectangle(width, web) + ofRectangle(wall, web);
    case Profile::Tube:
        return ofRectangle(width, depth) - ofRectangle(width - 2 * wall, web);
    default:
        return ofRectangle(width, depth);
    }
}

int Beam::segments() const {
    // They are about as long as the smallest of the coarse blocks.
    return std::max(1, floorToInt(2 * span() + 0.4999));
}

Quat Beam::rotation() const {
    const Vec3 along = normalize(to - from);
    const Vec3 across = directionOr(cross(along, upward), {0, 0, 1});
    return normalize(quat_cast(Mat3(along, cross(across, along), across)) *
                     rotationBy({glm::radians(std::remainder(roll, 360)), 0, 0}));
}

} // namespace corbel
