#pragma once

#include "engine/math/vectors.h"
#include "engine/terrain/environment.h"

namespace corbel {

/// From 0xRRGGBB, with the gamma of 2 that the shaders use.
inline Vec3 linearColorOf(std::uint32_t color) {
    const Vec3 channels = Vec3(color >> 16, color >> 8 & 0xff, color & 0xff) / 255.0;
    return channels * channels;
}

/// The light of one sky, as light.glsl takes it. All colours are linear.
struct SkyColors {
    Vec3 toSun;
    Vec3 sun;
    Vec3 zenith;
    Vec3 sky;
    Vec3 haze;
    Vec3 fromAbove; ///< the ambient light
    Vec3 fromBelow;
    Vec3 indoors;
    double clouds; ///< how much of the sky they cover
    double stars;

    static SkyColors of(const Environment& environment);
};

} // namespace corbel
