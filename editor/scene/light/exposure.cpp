#include "editor/scene/light/exposure.h"

namespace corbel {

double exposureAt(const Vec3& eye, const LightVolume& light, const SkyColors& colors) {
    constexpr double comfortable = 0.62;
    constexpr double narrowest = 0.5;
    constexpr double widest = 3.6;
    const auto luminanceOf = [](const Vec3& color) { return dot(color, Vec3(0.25, 0.65, 0.1)); };
    const Vec3 place = eye / cellSize - 0.5;
    const IntBox around{floorToInt(place), floorToInt(place) + 2};
    if (around.clipped(light.cells()) != around) {
        return 1;
    }
    double air = 0;
    double sky = 0;
    double lamps = 0;
    around.forEach([&](const Cell& cell) {
        const Vec3 shares = 1.0 - abs(place - Vec3(cell));
        const double weight = light.texelAt(cell).air > 0 ? shares.x * shares.y * shares.z : 0;
        air += weight;
        sky += weight * light.at(cell) / 255;
        if (const auto& tile = light.lampTiles[LightVolume::slotOf(cell >> LightVolume::tileShift)]) {
            const auto& texel = (*tile)[LightVolume::indexInTile(cell)];
            const Vec3 roots = Vec3(texel[0], texel[1], texel[2]) / 255.0;
            lamps += weight * LightVolume::brightestLamp * luminanceOf(roots * roots);
        }
    });
    if (air < 1e-6) {
        return 1;
    }
    sky /= air;
    // Where the sky fails, the torch of shaders/light.glsl takes over.
    const double torch = (light.hasLamps() ? 0.08 : 0.45) * (1 - glm::smoothstep(0.2, 0.7, sky));
    const double luminance =
        luminanceOf(colors.fromAbove + colors.fromBelow) / 2 * sky * sky * sky + lamps / air + torch;
    return glm::mix(std::clamp(comfortable / luminance, narrowest, widest), 1.0, glm::smoothstep(0.87, 0.99, sky));
}

} // namespace corbel
