#pragma once

#include "engine/math/vectors.h"

#include <Eigen/Core>

#include <array>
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

using Vector6 = Eigen::Matrix<double, 6, 1>;
using Matrix6 = Eigen::Matrix<double, 6, 6>;

inline Vector6 toSix(const SpatialVector& vector) {
    return {vector.along.x, vector.along.y, vector.along.z, vector.about.x, vector.about.y, vector.about.z};
}

inline SpatialVector toSpatial(const Vector6& six) {
    return {{six[0], six[1], six[2]}, {six[3], six[4], six[5]}};
}

/// Adds the stiffness between two bodies' six freedoms, through springs that lie at these arms from their centres.
inline void addCoupling(const SpatialVector& constants, const Vec3& armA, const Vec3& armB, double sign,
                        Matrix6& block) {
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; ++axis) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        // A spring along `axis` is stretched by a move along it, and by turns about the other two.
        const std::array freedoms{axis, 3 + u, 3 + v};
        const std::array leversA{1.0, armA[v], -armA[u]};
        const Vec3 leversB = Vec3(1, armB[v], -armB[u]) * (sign * constants.along[axis]);
#pragma GCC unroll 9
        for (int entry = 0; entry < 9; ++entry) {
            block(freedoms[entry / 3], freedoms[entry % 3]) += leversA[entry / 3] * leversB[entry % 3];
        }
        block(3 + axis, 3 + axis) += sign * constants.about[axis];
    }
}

/// Springs along and about each axis, at one point between two rigid bodies.
struct Springs {
    SpatialVector constants;
    Vec3 armA{0}; ///< from each body's centre to that point
    Vec3 armB{0};

    /// What they do to body a, about that point.
    [[nodiscard]] Wrench forceAfter(const Twist& moveA, const Twist& moveB) const {
        return {constants.along * (moveB.along - moveA.along + cross(moveB.about, armB) - cross(moveA.about, armA)),
                constants.about * (moveB.about - moveA.about)};
    }
};

/// What something between two bodies adds to the stiffness matrix.
struct ElementStiffness {
    Matrix6 aa = Matrix6::Zero();
    Matrix6 bb = Matrix6::Zero();
    Matrix6 ab = Matrix6::Zero(); ///< with a's rows

    void add(const Springs& springs) {
        addCoupling(springs.constants, springs.armA, springs.armA, 1, aa);
        addCoupling(springs.constants, springs.armB, springs.armB, 1, bb);
        addCoupling(springs.constants, springs.armA, springs.armB, -1, ab);
    }
};

} // namespace corbel
