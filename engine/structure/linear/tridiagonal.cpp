#include "engine/structure/linear/tridiagonal.h"

#include <algorithm>
#include <cmath>

namespace corbel {
namespace {

/// Of `shift` less the matrix. They end at the first that is not positive.
std::vector<double> pivotsOf(const Tridiagonal& matrix, double shift) {
    std::vector<double> pivots{shift - matrix.diagonal[0]};
    for (std::size_t row = 1; row < matrix.diagonal.size() && pivots.back() > 0; ++row) {
        pivots.push_back(shift - matrix.diagonal[row] -
                         matrix.beside[row - 1] * matrix.beside[row - 1] / pivots.back());
    }
    return pivots;
}

} // namespace

std::vector<double> Tridiagonal::topEigenvector() const {
    constexpr int halvings = 36;
    double above = 1e-30;
    for (std::size_t row = 0; row < diagonal.size(); ++row) {
        above += 2 * std::abs(diagonal[row]) + (row > 0 ? 2 * std::abs(beside[row - 1]) : 0);
    }
    double below = -above;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (below + above) / 2;
        (pivotsOf(*this, middle).back() > 0 ? above : below) = middle;
    }
    // So near to the eigenvalue, one step of inverse iteration is enough.
    const std::vector<double> pivots = pivotsOf(*this, above);
    std::vector<double> vector(pivots.size(), 1);
    for (std::size_t row = 1; row < vector.size(); ++row) {
        vector[row] += beside[row - 1] / pivots[row - 1] * vector[row - 1];
    }
    for (std::size_t row = vector.size(); row-- > 0;) {
        vector[row] = (vector[row] + (row + 1 < vector.size() ? beside[row] * vector[row + 1] : 0)) / pivots[row];
    }
    return vector;
}

} // namespace corbel
