#pragma once

#include "engine/core/work.h"
#include "engine/structure/linear/block_kernels.h"
#include "engine/structure/linear/minimum_degree.h"
#include "engine/structure/linear/stiffness.h"
#include "engine/structure/structure.h"

namespace corbel {

/// Solves K u = f for rigid bodies, by a sparse Cholesky factorisation in 6 x 6 blocks. Bodies are ordered by minimum
/// degree. When some elements change, only the columns that depend on them are worked out again.
class BlockCholesky {
public:
    /// The two bodies of an element. The second may be Joint::ground.
    using Ends = std::pair<std::uint32_t, std::uint32_t>;

    /// If the factor would have more than `mostBlocks`, it gives up, has a size of 0 and cannot be used.
    BlockCholesky(std::size_t bodies, std::vector<Ends> elements, std::size_t mostBlocks = SIZE_MAX);
    /// With the stiffness of each joint.
    explicit BlockCholesky(const Framework& framework, std::size_t mostBlocks = SIZE_MAX);

    /// How many blocks the factor has. None of them takes memory before the first `factorise`.
    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] Effort effortOfOrdering() const;
    [[nodiscard]] Effort effortOfSolving() const { return 30 * std::ssize(rows_); }

    void setElement(std::size_t element, const ElementStiffness& stiffness);
    /// Springs that hold a body where it is.
    void setOwnStiffness(std::uint32_t body, const SpatialVector& constants);
    Work factorise();
    /// Replaces forces by displacements. They are not finite unless the matrix is positive definite.
    void solve(std::span<SpatialVector> values) const;

private:
    /// Lists of numbers, end to end.
    struct Lists {
        std::vector<std::uint32_t> starts;
        std::vector<std::uint32_t> items;

        /// `forEach(add)` must call `add(list, item)` for each item, the same way each time.
        template <class ForEach>
        static Lists gathered(std::size_t count, const ForEach& forEach);
        std::span<const std::uint32_t> operator[](std::size_t list) const {
            return std::span(items).subspan(starts[list], starts[list + 1] - starts[list]);
        }
    };

    void adopt(Elimination order);
    Effort factoriseColumn(std::uint32_t column);

    std::vector<Ends> ends_;
    std::vector<ElementStiffness> elements_;
    std::vector<SpatialVector> ownStiffness_;
    std::vector<std::uint32_t> bodyAt_; ///< by column
    std::vector<std::uint32_t> columnOf_;
    /// Each column's first block is the inverse of its diagonal one.
    std::vector<std::uint32_t> columnStarts_;
    std::vector<std::uint32_t> rows_;
    std::vector<std::uint32_t> columnEnds_; ///< for each block, where its column ends
    std::vector<PaddedMatrix<double>> blocks_;
    Lists blocksInRow_;
    Lists elementsOfColumn_;
    std::vector<bool> isStale_;
    std::vector<std::uint32_t> places_; ///< of each row in the column that is being worked on
};

} // namespace corbel
