#pragma once

#include "engine/structure/springs.h"

#include <Eigen/Core>

#include <array>

namespace corbel {

using Matrix6 = Eigen::Matrix<double, 6, 6>;

/// Adds the stiffness between two bodies' six freedoms, through springs that lie at these arms from their centres.
inline void addAlignedCoupling(const SpatialVector& constants, const Vec3& armA, const Vec3& armB, double sign,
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

/// The same for springs in any axes.
inline void addCoupling(const Springs& springs, const Vec3& armA, const Vec3& armB, double sign, Matrix6& block) {
    if (!springs.axes.turn) {
        addAlignedCoupling(springs.constants, armA, armB, sign, block);
        return;
    }
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3& way = (*springs.axes.turn)[axis];
        const Vec3 leverA = cross(armA, way);
        const Vec3 leverB = cross(armB, way);
        const Eigen::Vector<double, 6> rows(way.x, way.y, way.z, leverA.x, leverA.y, leverA.z);
        const Eigen::Vector<double, 6> columns(way.x, way.y, way.z, leverB.x, leverB.y, leverB.z);
        block.noalias() += rows * (columns * (sign * springs.constants.along[axis])).transpose();
        block.bottomRightCorner<3, 3>().noalias() +=
            rows.head<3>() * (rows.head<3>() * (sign * springs.constants.about[axis])).transpose();
    }
}

/// What something between two bodies adds to the stiffness matrix.
struct ElementStiffness {
    Matrix6 aa = Matrix6::Zero();
    Matrix6 bb = Matrix6::Zero();
    Matrix6 ab = Matrix6::Zero(); ///< with a's rows

    void add(const Springs& springs) {
        addCoupling(springs, springs.armA, springs.armA, 1, aa);
        addCoupling(springs, springs.armB, springs.armB, 1, bb);
        addCoupling(springs, springs.armA, springs.armB, -1, ab);
    }
};

} // namespace corbel
