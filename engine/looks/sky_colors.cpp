#include "engine/looks/sky_colors.h"

namespace corbel {

SkyColors SkyColors::of(const Environment& environment) {
    // Shadows are found by looking along the sun's way, which must not be straight down or level.
    const double elevation = glm::radians(std::clamp(environment.sun.elevation, 2.0, 89.0));
    const double azimuth = glm::radians(environment.sun.azimuth);
    const Vec3 toSun(std::sin(azimuth) * std::cos(elevation), std::sin(elevation),
                     -std::cos(azimuth) * std::cos(elevation));
    const auto color = linearColorOf;
    switch (environment.sky) {
    case Sky::Day:
        return {toSun,
                color(0xfff4e0),
                color(0x4a8ae0),
                color(0xa5ccf5),
                color(0xe6f0f8),
                {0.32, 0.4, 0.52},
                {0.2, 0.19, 0.15},
                {0.012, 0.012, 0.02},
                0,
                0};
    case Sky::Overcast:
        return {toSun,
                color(0x62615e),
                color(0x9aa1ab),
                color(0xb8bdc5),
                color(0xd2d5d9),
                {0.72, 0.75, 0.8},
                {0.25, 0.25, 0.24},
                {0.012, 0.012, 0.016},
                0.2,
                0};
    case Sky::Night:
        return {toSun,
                color(0x38466a),
                color(0x080c20),
                color(0x141c3c),
                color(0x28304f),
                {0.035, 0.05, 0.105},
                {0.012, 0.016, 0.035},
                {0.003, 0.003, 0.008},
                -0.08,
                1};
    default:
        return {toSun,
                color(0xffd8a8),
                color(0x7f86e6),
                color(0xc4b5fd),
                color(0xf3dbe4),
                0.5 * color(0xc4b5fd) + Vec3(0.05, 0.12, 0.08),
                color(0x3b1676) + 0.16 * color(0xffd8a8),
                0.08 * color(0x5b21b6),
                0,
                0};
    }
}

} // namespace corbel
