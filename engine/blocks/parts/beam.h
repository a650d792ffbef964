#pragma once

#include "engine/math/vectors.h"
#include <array>
#include <string_view>

namespace corbel {

enum class Profile : std::uint8_t { Solid, Round, I, Tube };
constexpr std::array<std::string_view, 4> profileNames{"solid", "round", "i", "tube"};

/// A beam's cross-section. The depth runs along its own y, and the width along its z.
struct BeamSection {
    double width = 0.1;
    double depth = 0.2;
    Profile profile = Profile::Solid;
    double wall = 0; ///< the thickness of a tube, or of the flanges and the web of an I

    [[nodiscard]] bool hasWall() const { return profile == Profile::I || profile == Profile::Tube; }
    /// Whether it is within the limits, and its wall leaves a hollow.
    [[nodiscard]] bool isSound() const;
    [[nodiscard]] double area() const;
    /// Of its area, with the distance along each axis; in m⁴.
    [[nodiscard]] Vec3 secondMoments() const;
    /// The mean distance of its area from its centre along each axis: the plastic modulus over the area.
    [[nodiscard]] Vec3 levers() const;
    bool operator==(const BeamSection&) const = default;
};

/// A straight member. It is a row of segments, between any two of which it can break.
struct Beam {
    Vec3 from{0};
    Vec3 to{1, 0, 0};
    BeamSection section;
    double roll = 0; ///< in degrees, about the way from `from` to `to`

    [[nodiscard]] double span() const { return distance(from, to); }
    [[nodiscard]] int segments() const;
    /// Its x runs along it, and its y is as upright as can be before the roll.
    [[nodiscard]] Quat rotation() const;
    bool operator==(const Beam&) const = default;
};

} // namespace corbel
