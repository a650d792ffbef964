#include "engine/structure/linear/block_kernels.h"

#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/structure/linear/block_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Only operations that round exactly are used: no MulAdd.
HWY_BEFORE_NAMESPACE();
namespace corbel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// A padded vector in as many registers as its six numbers take.
template <class Number>
struct Registers {
    using Tag = hn::CappedTag<Number, 8>;
    static constexpr std::size_t lanes = hn::MaxLanes(Tag());
    static constexpr std::size_t count = (6 + lanes - 1) / lanes;

    hn::Vec<Tag> parts[count]; // NOLINT(modernize-avoid-c-arrays): a template argument would lose its attributes

    template <class Make>
    HWY_INLINE static Registers made(const Make& make) {
        Registers result;
#pragma GCC unroll 6
        for (std::size_t part = 0; part < count; ++part) {
            result.parts[part] = make(part);
        }
        return result;
    }
    HWY_INLINE static Registers zero() {
        return made([](std::size_t) HWY_ATTR { return hn::Zero(Tag()); });
    }
    HWY_INLINE static Registers load(const Padded<Number>& from) {
        return made([&](std::size_t part) HWY_ATTR { return hn::Load(Tag(), &from[part * lanes]); });
    }
    HWY_INLINE void store(Padded<Number>& to) const {
#pragma GCC unroll 6
        for (std::size_t part = 0; part < count; ++part) {
            hn::Store(parts[part], Tag(), &to[part * lanes]);
        }
    }
    HWY_INLINE Registers operator+(const Registers& other) const {
        return made([&](std::size_t part) HWY_ATTR { return parts[part] + other.parts[part]; });
    }
    HWY_INLINE Registers operator-(const Registers& other) const {
        return made([&](std::size_t part) HWY_ATTR { return parts[part] - other.parts[part]; });
    }
    HWY_INLINE Registers operator*(const Registers& other) const {
        return made([&](std::size_t part) HWY_ATTR { return parts[part] * other.parts[part]; });
    }
    HWY_INLINE Registers operator*(Number factor) const {
        return made([&](std::size_t part) HWY_ATTR { return parts[part] * hn::Set(Tag(), factor); });
    }
};

using Floats = Registers<float>;
using Doubles = Registers<double>;

HWY_INLINE Doubles widened(const Padded<float>& from) {
    return Doubles::made([&](std::size_t part) HWY_ATTR {
        return hn::PromoteTo(Doubles::Tag(), hn::Load(hn::Rebind<float, Doubles::Tag>(), &from[part * Doubles::lanes]));
    });
}

HWY_INLINE void storeNarrowed(const Doubles& from, Padded<float>& to) {
    const hn::Rebind<float, Doubles::Tag> narrow;
#pragma GCC unroll 6
    for (std::size_t part = 0; part < Doubles::count; ++part) {
        hn::Store(hn::DemoteTo(narrow, from.parts[part]), narrow, &to[part * Doubles::lanes]);
    }
}

HWY_INLINE double sumOf(const Doubles& values) {
    Padded<double> lanes{};
    values.store(lanes);
    return std::accumulate(lanes.begin(), lanes.begin() + 6, 0.0);
}

/// The matrix times the six numbers that lie `stride` apart from `vector` on.
template <class Number, class Given>
HWY_INLINE Registers<Number> times(const PaddedMatrix<Number>& matrix, const Given* vector, std::size_t stride = 1) {
    const auto term = [&](std::size_t column) HWY_ATTR {
        return Registers<Number>::load(matrix[column]) * static_cast<Number>(vector[column * stride]);
    };
    return (term(0) + term(1)) + (term(2) + term(3)) + (term(4) + term(5));
}

HWY_INLINE Doubles columnOfProduct(const std::array<Doubles, 6>& left, const PaddedMatrix<double>& right,
                                   std::size_t column) {
    return (left[0] * right[0][column] + left[1] * right[1][column]) +
           (left[2] * right[2][column] + left[3] * right[3][column]) +
           (left[4] * right[4][column] + left[5] * right[5][column]);
}

HWY_INLINE std::array<Doubles, 6> columnsOf(const PaddedMatrix<double>& block) {
    return {Doubles::load(block[0]), Doubles::load(block[1]), Doubles::load(block[2]),
            Doubles::load(block[3]), Doubles::load(block[4]), Doubles::load(block[5])};
}

void subtractProductsKernel(std::span<const PaddedMatrix<double>> blocks, const std::uint32_t* rows,
                            const PaddedMatrix<double>& factor, const std::uint32_t* places,
                            PaddedMatrix<double>* column) {
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const std::array<Doubles, 6> left = columnsOf(blocks[index]);
        PaddedMatrix<double>& target = column[places[rows[index]]];
#pragma GCC unroll 6
        for (std::size_t at = 0; at < 6; ++at) {
            (Doubles::load(target[at]) - columnOfProduct(left, factor, at)).store(target[at]);
        }
    }
}

void multiplyByTransposeKernel(std::span<PaddedMatrix<double>> blocks, const PaddedMatrix<double>& factor) {
    for (PaddedMatrix<double>& block : blocks) {
        const std::array<Doubles, 6> left = columnsOf(block);
#pragma GCC unroll 6
        for (std::size_t at = 0; at < 6; ++at) {
            columnOfProduct(left, factor, at).store(block[at]);
        }
    }
}

void sweepKernel(Sweep kind, const SharedBlockMatrix& matrix, std::size_t begin, std::size_t end,
                 const Padded<float>* forces, Padded<float>* displacements, Padded<float>* residuals) {
    const SharedBlockMatrix::Row* rows = matrix.rows.data();
    const SharedBlockMatrix::Entry* entries = matrix.entries.data();
    const PaddedMatrix<float>* couplings = matrix.couplings.data();
    const PaddedMatrix<float>* inverses = matrix.inverseDiagonals.data();
    const auto lessPull = [&](Floats force, std::uint32_t first, std::uint32_t last) HWY_ATTR {
        for (std::uint32_t entry = first; entry < last; ++entry) {
            force = force - times(couplings[entries[entry].coupling], displacements[entries[entry].body].data());
        }
        return force;
    };
    const auto solve = [&](std::size_t body, std::uint32_t last) HWY_ATTR {
        // It goes through memory, from which each number is spread over the lanes at no cost.
        lessPull(Floats::load(forces[body]), rows[body].first, last).store(displacements[body]);
        times(inverses[rows[body].diagonal], displacements[body].data()).store(displacements[body]);
    };
    if (kind == Sweep::Forward) {
        for (std::size_t body = begin; body < end; ++body) {
            solve(body, rows[body].firstLater);
        }
    } else if (kind == Sweep::Residual) {
        for (std::size_t body = begin; body < end; ++body) {
            lessPull(Floats::zero(), rows[body].firstLater, rows[body + 1].first).store(residuals[body - begin]);
        }
    } else {
        for (std::size_t body = end; body-- > begin;) {
            solve(body, rows[body + 1].first);
        }
    }
}

/// `numbersOf(body)` points to its six.
template <class Numbers>
HWY_INLINE Doubles rowTimes(const SharedBlockMatrix& matrix, std::size_t body, const Numbers& numbersOf) {
    Doubles sum = times(matrix.exactDiagonals[matrix.rows[body].diagonal], numbersOf(body));
    for (std::uint32_t index = matrix.rows[body].first; index < matrix.rows[body + 1].first; ++index) {
        const SharedBlockMatrix::Entry& entry = matrix.entries[index];
        sum = sum + times(matrix.exactCouplings[entry.coupling], numbersOf(entry.body));
    }
    return sum;
}

double multiplyRowsKernel(const SharedBlockMatrix& matrix, std::size_t begin, std::size_t end,
                          const Padded<float>* displacements, Padded<float>* forces) {
    Doubles work = Doubles::zero();
    for (std::size_t body = begin; body < end; ++body) {
        const Doubles force = rowTimes(matrix, body, [&](std::size_t other) { return displacements[other].data(); });
        storeNarrowed(force, forces[body]);
        work = work + force * widened(displacements[body]);
    }
    return sumOf(work);
}

void residualRowsKernel(const SharedBlockMatrix& matrix, std::size_t begin, std::size_t end, const Wrench* loads,
                        const Twist* displacements, Padded<float>* residuals) {
    static_assert(sizeof(Twist) == 6 * sizeof(double));
    for (std::size_t body = begin; body < end; ++body) {
        const Doubles force = rowTimes(matrix, body, [&](std::size_t other) { return &displacements[other].along.x; });
        storeNarrowed(Doubles::load(Padded<double>::of(loads[body])) - force, residuals[body]);
    }
}

double dotProductKernel(std::span<const Padded<float>> a, const Padded<float>* b) {
    Doubles sum = Doubles::zero();
    for (std::size_t index = 0; index < a.size(); ++index) {
        sum = sum + widened(a[index]) * widened(b[index]);
    }
    return sumOf(sum);
}

} // namespace
} // namespace corbel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corbel {

HWY_EXPORT(subtractProductsKernel);
HWY_EXPORT(multiplyByTransposeKernel);
HWY_EXPORT(sweepKernel);
HWY_EXPORT(multiplyRowsKernel);
HWY_EXPORT(residualRowsKernel);
HWY_EXPORT(dotProductKernel);

PaddedMatrix<double> inverseFactorOf(const PaddedMatrix<double>& matrix) {
    // Gaussian elimination, with the same steps applied to the identity.
    PaddedMatrix<double> rest = matrix;
    PaddedMatrix<double> inverse{};
#pragma GCC unroll 6
    for (int pivot = 0; pivot < 6; ++pivot) {
        const double scale = 1 / std::sqrt(rest[pivot][pivot]);
        inverse[pivot][pivot] = 1;
#pragma GCC unroll 6
        for (int column = 0; column <= pivot; ++column) {
            inverse[column][pivot] *= scale;
        }
#pragma GCC unroll 6
        for (int row = pivot + 1; row < 6; ++row) {
            const double share = rest[pivot][row] *= scale;
#pragma GCC unroll 6
            for (int column = 0; column <= row; ++column) {
                if (column <= pivot) {
                    inverse[column][row] -= share * inverse[column][pivot];
                } else {
                    rest[column][row] -= share * rest[pivot][column];
                }
            }
        }
    }
    return inverse;
}

void subtractProducts(std::span<const PaddedMatrix<double>> blocks, const std::uint32_t* rows,
                      const PaddedMatrix<double>& factor, const std::uint32_t* places, PaddedMatrix<double>* column) {
    HWY_DYNAMIC_DISPATCH(subtractProductsKernel)(blocks, rows, factor, places, column);
}

void multiplyByTranspose(std::span<PaddedMatrix<double>> blocks, const PaddedMatrix<double>& factor) {
    HWY_DYNAMIC_DISPATCH(multiplyByTransposeKernel)(blocks, factor);
}

void sweep(Sweep kind, const SharedBlockMatrix& matrix, std::size_t begin, std::size_t end, const Padded<float>* forces,
           Padded<float>* displacements, Padded<float>* residuals) {
    HWY_DYNAMIC_DISPATCH(sweepKernel)(kind, matrix, begin, end, forces, displacements, residuals);
}

double multiplyRows(const SharedBlockMatrix& matrix, std::size_t begin, std::size_t end,
                    const Padded<float>* displacements, Padded<float>* forces) {
    return HWY_DYNAMIC_DISPATCH(multiplyRowsKernel)(matrix, begin, end, displacements, forces);
}

void residualRows(const SharedBlockMatrix& matrix, std::size_t begin, std::size_t end, const Wrench* loads,
                  const Twist* displacements, Padded<float>* residuals) {
    HWY_DYNAMIC_DISPATCH(residualRowsKernel)(matrix, begin, end, loads, displacements, residuals);
}

double dotProduct(std::span<const Padded<float>> a, const Padded<float>* b) {
    return HWY_DYNAMIC_DISPATCH(dotProductKernel)(a, b);
}

} // namespace corbel
#endif
