#include "engine/blocks/parts/frame.h"

#include "engine/math/trigonometry.h"
#include <cmath>

namespace corbel {
namespace {

Vec3 toMillionths(const Vec3& point) {
    return round(point * 1e6) / 1e6 + 0.0;
}

Quat turnAbout(int axis, double degrees) {
    return degrees == 0 ? noRotation : rotationBy(Vec3(axisStep(axis)) * glm::radians(std::remainder(degrees, 360)));
}

} // namespace

double normalisedDegrees(double degrees) {
    const double turned = std::round(std::remainder(degrees, 360) * 1e6) / 1e6;
    return turned == -180 ? 180 : turned + 0.0;
}

Frame Frame::of(const Pose& pose) {
    const Mat3 axes = mat3_cast(pose.rotation);
    const auto angleOf = [](double y, double x) { return normalisedDegrees(glm::degrees(arcTangent(y, x))); };
    const double level = length(axes[2] * Vec3(1, 0, 1));
    // Looking straight up or down, a roll is the same as a yaw.
    const bool isLocked = level < 1e-9;
    return {toMillionths(pose.position), isLocked ? angleOf(-axes[0].z, axes[0].x) : angleOf(axes[2].x, axes[2].z),
            angleOf(-axes[2].y, level), isLocked ? 0 : angleOf(axes[0].y, axes[1].y)};
}

Pose Frame::pose() const {
    return {at, turnAbout(1, yaw) * turnAbout(0, pitch) * turnAbout(2, roll)};
}

Frame Frame::carrying(const Frame& inner) const {
    if (isWorld() || inner.isWorld()) {
        return isWorld() ? inner : *this;
    }
    if (isTilted()) {
        return of(pose().carrying(inner.pose()));
    }
    return {toMillionths(pose().toWorld(inner.at)), normalisedDegrees(yaw + inner.yaw), inner.pitch, inner.roll};
}

Frame Frame::inverse() const {
    const Pose own = pose();
    return of({own.toLocal(Vec3(0)), conjugate(own.rotation)});
}

} // namespace corbel
