#pragma once

#include "engine/math/vectors.h"

#include <array>
#include <optional>
#include <span>

namespace corbel {

/// The shear modulus, as a share of a material's stiffness.
constexpr double shearShare = 0.4;

/// The six degrees of freedom of a rigid body, about some point.
struct SpatialVector {
    Vec3 along{0};
    Vec3 about{0};

    SpatialVector operator+(const SpatialVector& other) const { return {along + other.along, about + other.about}; }
    SpatialVector operator-(const SpatialVector& other) const { return {along - other.along, about - other.about}; }
    SpatialVector operator*(double factor) const { return {along * factor, about * factor}; }
    /// Part by part.
    SpatialVector operator*(const SpatialVector& other) const { return {along * other.along, about * other.about}; }
    SpatialVector& operator+=(const SpatialVector& other) { return *this = *this + other; }
    SpatialVector& operator-=(const SpatialVector& other) { return *this = *this - other; }
    bool operator==(const SpatialVector&) const = default;
};

using Wrench = SpatialVector; ///< a force and a moment
using Twist = SpatialVector;  ///< a small displacement and a small rotation

inline double totalWork(std::span<const Wrench> loads, std::span<const Twist> moves) {
    double work = 0;
    for (std::size_t body = 0; body < loads.size(); ++body) {
        work += dot(loads[body].along, moves[body].along) + dot(loads[body].about, moves[body].about);
    }
    return work;
}

/// A load at `arm` from some point, as it acts about that point.
inline Wrench actingFrom(const Vec3& arm, const Wrench& load) {
    return {load.along, load.about + cross(arm, load.along)};
}

/// How a rigid body that moves by `move` moves at `arm`.
inline Twist movementAt(const Vec3& arm, const Twist& move) {
    return {move.along + cross(move.about, arm), move.about};
}

/// The axes of a part of a structure, in those of the whole. Most parts are not turned, and then these cost nothing.
struct Axes {
    std::optional<Mat3> turn;

    static Axes of(const Mat3& axes) { return {axes != Mat3(1) ? std::optional(axes) : std::nullopt}; }

    [[nodiscard]] Vec3 toWhole(const Vec3& vector) const { return turn ? *turn * vector : vector; }
    [[nodiscard]] Vec3 toOwn(const Vec3& vector) const { return turn ? vector * *turn : vector; }
    [[nodiscard]] SpatialVector toWhole(const SpatialVector& own) const {
        return {toWhole(own.along), toWhole(own.about)};
    }
    [[nodiscard]] SpatialVector toOwn(const SpatialVector& whole) const {
        return {toOwn(whole.along), toOwn(whole.about)};
    }
};

/// Springs along and about three axes, at one point between two rigid bodies.
struct Springs {
    SpatialVector constants;
    Vec3 armA{0}; ///< from each body's centre to that point
    Vec3 armB{0};
    Axes axes; ///< of the constants

    /// What they do to body a, about that point, if b has moved so against a there.
    [[nodiscard]] Wrench forceFor(const Twist& stretch) const { return axes.toWhole(constants * axes.toOwn(stretch)); }
    [[nodiscard]] Wrench forceAfter(const Twist& moveA, const Twist& moveB) const {
        return forceFor({moveB.along - moveA.along + cross(moveB.about, armB) - cross(moveA.about, armA),
                         moveB.about - moveA.about});
    }
};

} // namespace corbel
