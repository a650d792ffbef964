#pragma once

#include <vector>

namespace corbel {

/// A small symmetric matrix, as Lanczos's method makes it.
struct Tridiagonal {
    std::vector<double> diagonal;
    std::vector<double> beside; ///< between each row and the next; at least one fewer

    /// Of its greatest eigenvalue, at any length.
    [[nodiscard]] std::vector<double> topEigenvector() const;
};

} // namespace corbel
