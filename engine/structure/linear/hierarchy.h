#pragma once

#include "engine/structure/linear/block_cholesky.h"
#include "engine/structure/linear/grid_matrix.h"

#include <deque>
#include <optional>

namespace corbel {

/// An aggregation multigrid preconditioner in floats, whose cost is in line with the number of blocks. Gauss-Seidel
/// sweeps smooth the error that varies from body to body, and a coarser grid of merged bodies corrects the rest.
class Hierarchy {
public:
    using Field = std::vector<Padded<float>>;

    /// It must be finished before anything else is called.
    Work build(const Structure& graph);
    [[nodiscard]] const GridMatrix& finest() const { return *grids_.front().matrix; }
    /// One cycle. It is linear, symmetric and positive definite, as conjugate gradients need.
    void precondition(const Field& forces, Field& displacements) { cycle(0, forces, displacements); }

private:
    struct Child {
        std::uint32_t body;
        Vec3f arm; ///< from its parent's centre
    };
    struct Grid {
        std::optional<GridMatrix> matrix;
        /// The bodies, by their parents in the next grid.
        std::vector<Child> children;
        std::vector<std::uint32_t> firstChildren;
        Field residuals;
        Field coarseForces;
        Field coarseDisplacements;

        void adopt(const Framework& fine, const Framework& coarse, std::span<const std::uint32_t> parents);
        void restrictResiduals();
        void prolongTo(Field& displacements) const;
    };

    void cycle(std::size_t level, const Field& forces, Field& displacements);
    void solveCoarsest(const Field& forces, Field& displacements) const;

    std::deque<Grid> grids_;
    std::optional<BlockCholesky> coarsest_;
};

} // namespace corbel
