#include "engine/looks/images.h"

#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "engine/looks/patterns.h"

#include <stb_image.h>

namespace corbel {

Result<Image> decodeImage(std::string_view bytes) {
    if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xff\xd8")) {
        return failure("", Text::tr("this is no PNG or JPEG image"));
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Image image;
    int channels = 0;
    stbi_info_from_memory(data, size, &image.width, &image.height, &channels);
    if (const Result<void> fits = checkImageSize(image); !fits) {
        return tl::unexpected(fits.error());
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &image.width, &image.height, &channels, 4), stbi_image_free);
    if (!pixels) {
        return failure("", Text::tr("the image is damaged"));
    }
    image.pixels.assign(pixels.get(), pixels.get() + std::size_t{4} * image.width * image.height);
    return image;
}

Result<void> checkImageSize(const Image& image) {
    if (std::max(image.width, image.height) > limits::imageSide) {
        return failure("", Text::tr("at {0} x {1} pixels the image is over the limit of {2} a side", image.width,
                                    image.height, limits::imageSide));
    }
    return {};
}

Image patternImage(const MaterialLook& look, bool isInside) {
    const std::span texels(isInside ? patternOf(insideOf(fabricOf(look.pattern))) : patternOf(look.pattern));
    Image image{patternSide, patternSide};
    for (int row = patternSide - 1; row >= 0; --row) {
        for (const Texel& texel : texels.subspan(std::size_t{patternSide} * row, patternSide)) {
            const glm::vec<3, std::uint8_t> color(glm::uvec3(colorOfTexel(texel, look.color)) >> glm::uvec3(16, 8, 0));
            image.pixels.insert(image.pixels.end(), {color.x, color.y, color.z, 255});
        }
    }
    return image;
}

} // namespace corbel
