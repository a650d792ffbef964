#pragma once

#include "engine/math/box.h"
#include <array>
#include <bit>

namespace corbel {

/// Four floats in one register, on any processor. Only operations that round exactly are used, so all give the same
/// bits. It is a point with a spare lane, or four like numbers side by side.
using Float4 = float __attribute__((vector_size(16)));
using Mask4 = std::int32_t __attribute__((vector_size(16)));
/// The columns of a matrix.
using Axes4 = std::array<Float4, 3>;

inline Float4 splat(float value) {
    return Float4{value, value, value, value};
}
inline Float4 toFloat4(const Vec3f& v) {
    return Float4{v.x, v.y, v.z, 0};
}
inline Vec3 toVec3(Float4 v) {
    return {v[0], v[1], v[2]};
}
inline Axes4 toAxes4(const Mat3& m) {
    return {toFloat4(m[0]), toFloat4(m[1]), toFloat4(m[2])};
}

template <int X, int Y, int Z, int W = 3>
Float4 swizzle(Float4 v) {
    return __builtin_shufflevector(v, v, X, Y, Z, W);
}
template <int Lane>
Float4 broadcast(Float4 v) {
    return swizzle<Lane, Lane, Lane, Lane>(v);
}

inline Float4 lesser(Float4 a, Float4 b) {
    return a < b ? a : b;
}
inline Float4 greater(Float4 a, Float4 b) {
    return a > b ? a : b;
}
inline Float4 magnitude(Float4 v) {
    return std::bit_cast<Float4>(std::bit_cast<Mask4>(v) & 0x7fffffff);
}
inline Float4 squareRoot(Float4 v) {
    return Float4{std::sqrt(v[0]), std::sqrt(v[1]), std::sqrt(v[2]), std::sqrt(v[3])};
}

/// A bit for each lane in which a comparison held.
inline unsigned bitsOf(Mask4 mask) {
#ifdef __SSE__
    return __builtin_ia32_movmskps(std::bit_cast<Float4>(mask));
#else
    return (mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8);
#endif
}

/// In every lane.
inline Float4 greatestOf(Float4 v) {
    const Float4 pairs = greater(v, swizzle<2, 3, 0, 1>(v));
    return greater(pairs, swizzle<1, 0, 3, 2>(pairs));
}
inline int largestAxis(Float4 v) {
    return std::countr_zero(bitsOf(v == greatestOf(swizzle<0, 1, 2, 2>(v))) | 4U);
}

inline float dot3(Float4 a, Float4 b) {
    const Float4 products = a * b;
    return products[0] + products[1] + products[2];
}
inline Float4 cross3(Float4 a, Float4 b) {
    return swizzle<1, 2, 0>(a * swizzle<1, 2, 0>(b) - swizzle<1, 2, 0>(a) * b);
}

/// The product of a matrix and a vector.
inline Float4 along(const Axes4& axes, Float4 v) {
    return axes[0] * broadcast<0>(v) + axes[1] * broadcast<1>(v) + axes[2] * broadcast<2>(v);
}
inline Axes4 magnitude(const Axes4& m) {
    return {magnitude(m[0]), magnitude(m[1]), magnitude(m[2])};
}
inline Axes4 transposed(const Axes4& m) {
    const Float4 low = __builtin_shufflevector(m[0], m[1], 0, 4, 1, 5);
    const Float4 high = __builtin_shufflevector(m[0], m[1], 2, 6, 3, 7);
    return {__builtin_shufflevector(low, m[2], 0, 1, 4, 7), __builtin_shufflevector(low, m[2], 2, 3, 5, 7),
            __builtin_shufflevector(high, m[2], 0, 1, 6, 7)};
}

/// A box that is tried against another in one go. The default one is empty.
struct Box4 {
    Float4 min = splat(std::numeric_limits<float>::max());
    Float4 max = splat(std::numeric_limits<float>::lowest());

    /// It holds all of `box`, whatever the rounding.
    static Box4 holding(const Box& box) {
        constexpr float rounding = 2 * std::numeric_limits<float>::epsilon();
        const Box4 near{toFloat4(box.min), toFloat4(box.max)};
        return {near.min - magnitude(near.min) * rounding, near.max + magnitude(near.max) * rounding};
    }

    [[nodiscard]] Box4 moved(Float4 offset) const { return {min + offset, max + offset}; }
    [[nodiscard]] bool overlaps(const Box4& other) const {
        return (bitsOf(greater(min, other.min) <= lesser(max, other.max)) & 7U) == 7;
    }
    void include(const Box4& other) {
        min = lesser(min, other.min);
        max = greater(max, other.max);
    }
};

} // namespace corbel
