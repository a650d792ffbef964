#pragma once

#include "engine/structure/springs.h"

#include <array>
#include <span>
#include <vector>

namespace corbel {

/// A body's six freedoms, padded with zeros to fill vector registers. The kernels below work lane by lane and never sum
/// across lanes, so they give the same bits on every instruction set.
template <class Number>
struct alignas(8 * sizeof(Number)) Padded : std::array<Number, 8> {
    static Padded of(const SpatialVector& vector) {
        const glm::vec<3, Number> along(vector.along);
        const glm::vec<3, Number> about(vector.about);
        return {{along.x, along.y, along.z, about.x, about.y, about.z, 0, 0}};
    }
    [[nodiscard]] SpatialVector spatial() const {
        return {{(*this)[0], (*this)[1], (*this)[2]}, {(*this)[3], (*this)[4], (*this)[5]}};
    }
};

/// A 6 x 6 matrix, by columns.
template <class Number>
struct PaddedMatrix : std::array<Padded<Number>, 6> {
    template <class Matrix>
    PaddedMatrix& add(const Matrix& matrix) {
        for (int column = 0; column < 6; ++column) {
#pragma GCC unroll 6
            for (int row = 0; row < 6; ++row) {
                (*this)[column][row] += static_cast<Number>(matrix(row, column));
            }
        }
        return *this;
    }
};

/// The inverse of the Cholesky factor of a symmetric matrix, of which it reads the lower triangle. It holds
/// infinities or NaNs unless that is positive definite.
PaddedMatrix<double> inverseFactorOf(const PaddedMatrix<double>& matrix);

/// For each of `blocks`, takes `block * factor^T` from the block of `column` that `places` gives for its row.
void subtractProducts(std::span<const PaddedMatrix<double>> blocks, const std::uint32_t* rows,
                      const PaddedMatrix<double>& factor, const std::uint32_t* places, PaddedMatrix<double>* column);
/// Replaces each by `block * factor^T`.
void multiplyByTranspose(std::span<PaddedMatrix<double>> blocks, const PaddedMatrix<double>& factor);

/// A stiffness matrix whose equal blocks are stored once, so that most of it stays in the processor's cache. Each row
/// lists first the neighbours that a Gauss-Seidel sweep comes to earlier, and then the later ones.
struct SharedBlockMatrix {
    struct Entry {
        std::uint32_t body;
        std::uint32_t coupling;
    };
    struct Row {
        std::uint32_t first; ///< of its entries, which end at the next row's first
        std::uint32_t firstLater;
        std::uint32_t diagonal;
    };

    std::vector<Row> rows; ///< and one more
    std::vector<Entry> entries;
    std::vector<PaddedMatrix<float>> couplings;
    std::vector<PaddedMatrix<float>> inverseDiagonals;
    /// Only on the finest grid.
    std::vector<PaddedMatrix<double>> exactCouplings;
    std::vector<PaddedMatrix<double>> exactDiagonals;
};

enum class Sweep : std::uint8_t {
    Forward,  ///< solves each row for its displacement, taking later neighbours as unmoved
    Residual, ///< after that, the force that is left over in each row
    Backward, ///< solves each row, from the last to the first
};

/// Sweeps the rows from `begin` to `end`. `Residual` writes to `residuals`, from its start.
void sweep(Sweep kind, const SharedBlockMatrix& matrix, std::size_t begin, std::size_t end, const Padded<float>* forces,
           Padded<float>* displacements, Padded<float>* residuals = nullptr);
/// Those rows of `forces = matrix * displacements`, summed in doubles. Returns their part of the two's dot product.
double multiplyRows(const SharedBlockMatrix& matrix, std::size_t begin, std::size_t end,
                    const Padded<float>* displacements, Padded<float>* forces);
/// Those rows of `residuals = loads - matrix * displacements`.
void residualRows(const SharedBlockMatrix& matrix, std::size_t begin, std::size_t end, const Wrench* loads,
                  const Twist* displacements, Padded<float>* residuals);
double dotProduct(std::span<const Padded<float>> a, const Padded<float>* b);

} // namespace corbel
