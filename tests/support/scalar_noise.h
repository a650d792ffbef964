#pragma once

#include <cstdint>

/// The noise of `ScalarHills`.
namespace corbel::test::noise {

constexpr std::uint32_t strideX = 0x8da6b343;
constexpr std::uint32_t strideY = 0xd8163841;
constexpr std::uint32_t strideZ = 0xcb1ab31f;

inline std::uint32_t scramble(std::uint32_t bits) {
    bits = (bits ^ bits >> 15) * 0x2c1b3c6d;
    return (bits ^ bits >> 13) * 0x297a2d39;
}

/// One of the three top bytes of `bits`, from -1 to 1.
inline float slope(std::uint32_t bits, int byte) {
    return static_cast<float>(static_cast<std::int32_t>(bits << (8 * byte)) >> 24) * (1.0F / 128);
}

inline float blend(float a, float b, float share) {
    return a + (b - a) * share;
}

struct LatticeAxis {
    std::uint32_t key;
    float fraction;
    float ease;

    LatticeAxis(int coordinate, int shift, std::uint32_t stride)
        : key(static_cast<std::uint32_t>(coordinate >> shift) * stride),
          fraction(static_cast<float>(coordinate & ((1 << shift) - 1)) / static_cast<float>(1 << shift)),
          ease(fraction * fraction * fraction * (fraction * (fraction * 6 - 15) + 10)) {}
};

inline float plane(int x, int z, int shift, std::uint32_t seed) {
    const LatticeAxis u(x, shift, strideX);
    const LatticeAxis w(z, shift, strideZ);
    const auto corner = [&](std::uint32_t i, std::uint32_t k) {
        const std::uint32_t bits = scramble(seed + u.key + w.key + i * strideX + k * strideZ);
        return slope(bits, 0) * (u.fraction - static_cast<float>(i)) +
               slope(bits, 1) * (w.fraction - static_cast<float>(k));
    };
    const auto row = [&](std::uint32_t k) { return blend(corner(0, k), corner(1, k), u.ease); };
    return 2 * blend(row(0), row(1), w.ease);
}

inline float space(int x, int y, int z, int shift, std::uint32_t seed) {
    const LatticeAxis u(x, shift, strideX);
    const LatticeAxis v(y, shift, strideY);
    const LatticeAxis w(z, shift, strideZ);
    const auto corner = [&](std::uint32_t i, std::uint32_t j, std::uint32_t k) {
        const std::uint32_t bits = scramble(seed + u.key + v.key + w.key + i * strideX + j * strideY + k * strideZ);
        return slope(bits, 0) * (u.fraction - static_cast<float>(i)) +
               slope(bits, 1) * (v.fraction - static_cast<float>(j)) +
               slope(bits, 2) * (w.fraction - static_cast<float>(k));
    };
    const auto row = [&](std::uint32_t j, std::uint32_t k) { return blend(corner(0, j, k), corner(1, j, k), u.ease); };
    const auto layer = [&](std::uint32_t j) { return blend(row(j, 0), row(j, 1), w.ease); };
    return 2 * blend(layer(0), layer(1), v.ease);
}

} // namespace corbel::test::noise
