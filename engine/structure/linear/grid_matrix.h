#pragma once

#include "engine/core/work.h"
#include "engine/structure/linear/block_kernels.h"
#include "engine/structure/structure.h"

#include <functional>

namespace corbel {

/// The stiffness matrix of one grid of a multigrid hierarchy. Its rows are cut into slabs, and those are coloured so
/// that no two of a colour are joined. So a colour's slabs can be swept at once, with one result on any threads.
class GridMatrix {
public:
    static constexpr std::size_t slabRows = 512;

    /// It has only its pattern at first.
    explicit GridMatrix(const Framework& framework);
    /// With `isExact` it can also multiply in doubles.
    Work fill(const Framework& framework, bool isExact);

    [[nodiscard]] const SharedBlockMatrix& blocks() const { return blocks_; }
    [[nodiscard]] std::size_t size() const { return blocks_.rows.size() - 1; }

    /// A Gauss-Seidel sweep, `Forward` or `Backward`.
    void smooth(Sweep direction, const Padded<float>* forces, Padded<float>* displacements) const;

private:
    /// What one side of a joint adds to a diagonal block.
    struct Term {
        std::uint32_t diagonal;
        std::uint32_t side; ///< twice its kind, and one more for its body `b`
    };

    /// Returns the colour of each slab.
    std::vector<std::uint32_t> colourSlabs(const Framework& framework);
    void listEntries(const Framework& framework, std::span<const std::uint32_t> colours);
    void shareDiagonals(const Framework& framework);

    SharedBlockMatrix blocks_;
    std::vector<Term> terms_; ///< until it is filled
    std::vector<std::vector<std::uint32_t>> slabsByColour_;
};

/// Calls `work(begin, end)` for each slab of so many rows, in parallel, and adds up what it returns in a fixed order.
double sumOverSlabs(std::size_t rows, const std::function<double(std::size_t, std::size_t)>& work);

} // namespace corbel
