#include "editor/render/films/palette.h"

#include <algorithm>

namespace corbel {
namespace {

/// The pixels that agree in the upper six bits of each channel.
struct Shade {
    std::size_t key = 0;
    Vec3 sum{0};
    double count = 0;
};

std::size_t shadeOf(const Int3& pixel) {
    return pixel.x >> 2 << 12 | pixel.y >> 2 << 6 | pixel.z >> 2;
}

struct ShadeGroup {
    explicit ShadeGroup(std::span<Shade> members) : shades(members) {
        double count = 0;
        for (const Shade& shade : shades) {
            mean += shade.sum;
            count += shade.count;
        }
        mean /= count;
        for (const Shade& shade : shades) {
            const Vec3 off = shade.sum / shade.count - mean;
            error += off * off * shade.count;
        }
    }

    std::span<Shade> shades;
    Vec3 mean{0};
    Vec3 error{0};
};

} // namespace

Palette paletteFor(std::span<const Int3> pixels, std::size_t most) {
    std::vector<Shade> shades(shadeOf(Int3(255)) + 1);
    std::vector<std::uint8_t> indexOfShade(shades.size());
    for (const Int3& pixel : pixels) {
        Shade& shade = shades[shadeOf(pixel)];
        shade = {shadeOf(pixel), shade.sum + Vec3(pixel), shade.count + 1};
    }
    std::erase_if(shades, [](const Shade& shade) { return shade.count == 0; });

    if (shades.empty()) {
        return {};
    }
    std::vector groups{ShadeGroup(shades)};
    while (groups.size() < std::min(most, shades.size())) {
        ShadeGroup& worst = *std::ranges::max_element(
            groups, {}, [](const ShadeGroup& group) { return group.error[largestAxis(group.error)]; });
        const int axis = largestAxis(worst.error);
        const std::span upper = std::ranges::partition(
            worst.shades, [&](const Shade& shade) { return shade.sum[axis] / shade.count < worst.mean[axis]; });
        worst = ShadeGroup(worst.shades.first(worst.shades.size() - upper.size()));
        groups.emplace_back(upper);
    }

    Palette palette;
    palette.colours.reserve(groups.size());
    for (const ShadeGroup& group : groups) {
        for (const Shade& shade : group.shades) {
            indexOfShade[shade.key] = palette.colours.size();
        }
        palette.colours.emplace_back(round(group.mean));
    }
    palette.indices.resize(pixels.size());
    std::ranges::transform(pixels, palette.indices.begin(),
                           [&](const Int3& pixel) { return indexOfShade[shadeOf(pixel)]; });
    return palette;
}

} // namespace corbel
