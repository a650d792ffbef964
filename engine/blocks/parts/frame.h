#pragma once

#include "engine/math/vectors.h"

namespace corbel {

/// Where a building's own axes lie: turned about z, x and then y, in degrees by the right-hand rule, and moved to `at`.
struct Frame {
    Vec3 at{0};
    double yaw = 0;
    double pitch = 0;
    double roll = 0;

    /// To the nearest millionth, as a file would have it.
    static Frame of(const Pose& pose);

    [[nodiscard]] Pose pose() const;
    [[nodiscard]] bool isWorld() const { return *this == Frame(); }
    [[nodiscard]] bool isTilted() const { return pitch != 0 || roll != 0; }
    /// Where a frame lies that is given within this one.
    [[nodiscard]] Frame carrying(const Frame& inner) const;
    [[nodiscard]] Frame inverse() const;
    bool operator==(const Frame&) const = default;
};

/// To the nearest millionth, from over -180 up to 180.
double normalisedDegrees(double degrees);

} // namespace corbel
