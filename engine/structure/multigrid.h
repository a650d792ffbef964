#pragma once

#include "engine/structure/joint_graph.h"

#include <Eigen/Core>
#include <Eigen/SparseCholesky>

namespace corbel {

/// A move and a turn, or a force and a moment, for each block.
using Field6 = std::vector<Vector6>;

/// The preconditioner of the structural rules, whose hashes pin every sum in it.
///
/// An aggregation multigrid preconditioner, whose cost is in line with the number of blocks. Each coarser grid merges
/// neighbouring bodies into larger rigid ones, until few enough are left to solve directly. Block Gauss-Seidel smooths
/// the error that varies from body to body, and the coarser grid corrects the rest.
class Multigrid {
public:
    /// Up to `maxDirect` bodies are solved directly.
    Multigrid(const JointGraph& graph, const Progress* progress, std::size_t maxDirect = 64);

    /// One V-cycle. It is linear, symmetric and positive definite, as conjugate gradients need.
    void precondition(const Field6& forces, Field6& displacements) { cycle(0, forces, displacements); }

private:
    /// Its stiffness matrix keeps only the blocks above the diagonal, row by row.
    struct GridLevel {
        std::vector<Vec3> centres;
        std::vector<std::uint32_t> bodyOfBlock;
        std::vector<std::uint32_t> parents; ///< in the next grid
        std::vector<Matrix6> diagonal;      ///< inverted, on all grids but the last
        std::vector<std::uint32_t> rowStarts;
        std::vector<std::uint32_t> columns;
        std::vector<Matrix6> couplings;
        Field6 rest;
        Field6 coarseForces;
        Field6 coarseDisplacements;
    };

    void assemble(const JointGraph& graph, GridLevel& grid) const;
    static GridLevel coarsen(const JointGraph& graph, GridLevel& fine, double& spacing);
    void factorise(const GridLevel& grid);
    void cycle(std::size_t level, const Field6& forces, Field6& displacements);

    const Progress* progress_;
    std::vector<GridLevel> grids_;
    Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>, Eigen::Upper> direct_;
};

} // namespace corbel
