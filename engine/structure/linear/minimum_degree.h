#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace corbel {

/// An order in which to eliminate the bodies of a sparse matrix, and the pattern of its Cholesky factor.
struct Elimination {
    std::vector<std::uint32_t> columnStarts; ///< into `rows`, with one more for the end
    std::vector<std::uint32_t> rows;         ///< for each column its own body, and then those that it is coupled to
};

/// Takes next the body with the fewest couplings, and of those the first. A pair whose second is no body couples
/// nothing. The result is empty if the factor would have more than `mostBlocks`.
Elimination orderByMinimumDegree(std::size_t bodies, std::span<const std::pair<std::uint32_t, std::uint32_t>> pairs,
                                 std::size_t mostBlocks);

} // namespace corbel
