#include "editor/render/films/palette.h"

#include <array>
#include <gif_lib.h>

namespace corbel {

Palette paletteFor(std::span<const Int3> pixels, std::size_t most) {
    // giflib shares its colours out by the number of pixels, which would leave next to none for a small thing of a
    // strong colour, such as a flag. So it is shown each shade that it can tell apart just once.
    constexpr int lostBits = 3;
    constexpr int unseen = -1;
    const auto shadeOf = [](const Int3& pixel) {
        const Int3 upper = pixel >> lostBits;
        return upper.x << 10 | upper.y << 5 | upper.z;
    };
    std::vector<int> placeOfShade(shadeOf(Int3(255)) + 1, unseen);
    std::array<std::vector<GifByteType>, 3> channels;
    for (const Int3& pixel : pixels) {
        if (int& place = placeOfShade[shadeOf(pixel)]; place == unseen) {
            place = static_cast<int>(channels[0].size());
            for (int channel = 0; channel < 3; ++channel) {
                channels[channel].push_back(pixel[channel]);
            }
        }
    }
    std::vector<GifByteType> indexOfPlace(channels[0].size());
    std::array<GifColorType, 256> corners{};
    int count = static_cast<int>(most);
    if (pixels.empty() || GifQuantizeBuffer(indexOfPlace.size(), 1, &count, channels[0].data(), channels[1].data(),
                                            channels[2].data(), indexOfPlace.data(), corners.data()) != GIF_OK) {
        return {};
    }

    // Its own colours have lost their lower bits, so each becomes the mean of its pixels.
    Palette palette;
    std::vector<glm::dvec4> sums(count, glm::dvec4(0));
    for (const Int3& pixel : pixels) {
        sums[palette.indices.emplace_back(indexOfPlace[placeOfShade[shadeOf(pixel)]])] += glm::dvec4(pixel, 1);
    }
    for (const glm::dvec4& sum : sums) {
        palette.colours.emplace_back(round(Vec3(sum) / std::max(sum.w, 1.0)));
    }
    return palette;
}

} // namespace corbel
