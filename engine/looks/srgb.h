#pragma once

#include "engine/math/vectors.h"

#include <glm/gtc/color_space.hpp>

namespace corbel {

/// Of 0xRRGGBB, each from 0 to 255.
inline Vec3 srgbBytesOf(std::uint32_t color) {
    return {color >> 16, color >> 8 & 0xff, color & 0xff};
}

/// From 0xRRGGBB in sRGB, and back.
inline Vec3 linearFromSrgb(std::uint32_t color) {
    return glm::convertSRGBToLinear(srgbBytesOf(color) / 255.0);
}

inline std::uint32_t srgbColorOf(const Vec3& linear) {
    const Int3 bytes = round(glm::convertLinearToSRGB(any(isnan(linear)) ? Vec3(1) : linear) * 255.0);
    return bytes.x << 16 | bytes.y << 8 | bytes.z;
}

} // namespace corbel
