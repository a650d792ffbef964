#pragma once

#include "engine/level/level.h"

#include <Eigen/SparseCore>

namespace corbel::test {

/// The equations of blocks on flat ground, put together without the engine's framework: each shared area is four point
/// springs at its Gauss points, which gives its bending and torsion exactly.
struct ReferenceStatics {
    /// None of the blocks may float, or reach below y = 0.
    ReferenceStatics(const std::vector<Block>& blocks, const MaterialTable& materials);

    Eigen::SparseMatrix<double> stiffness;
    Eigen::VectorXd forces; ///< a force and a moment for each block
};

} // namespace corbel::test
