#pragma once

#include "engine/math/box.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace corbel {

/// In sRGB, with four bytes a pixel and its first row at the top.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

/// Any mesh that is not made of blocks.
struct PropMesh {
    struct Vertex {
        Vec3f position;
        Vec3f normal;
        glm::vec2 onImage; ///< from its top left
        Vec3f color;       ///< linear
        float alpha = 1;
    };

    /// What the alpha of the vertices, times that of the image, does: nothing; cut holes; or let one see through.
    enum class Alpha : std::uint8_t { Opaque, Mask, Blend };
    enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };
    /// Triangles of one look.
    struct Part {
        std::size_t firstIndex = 0;
        std::size_t indexCount = 0;
        std::shared_ptr<const Image> image;
        float glow = 0;
        float opacity = 1;
        Alpha alpha = Alpha::Opaque;
        float cutoff = 0.5; ///< of a mask
        std::array<Wrap, 2> wraps{};
        bool isDoubleSided = true;
        std::string material; ///< its name in the file

        [[nodiscard]] bool isSeenThrough() const { return alpha == Alpha::Blend || opacity < 1; }
        /// Clear glass has no reflections here to be seen by.
        [[nodiscard]] float shownOpacity() const { return std::max(opacity, 0.15F); }
    };

    /// What a sign shows in place of its first part's image.
    struct Lettering {
        std::string text;
        std::uint32_t color = 0;
        double aspect = 1;
    };

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Part> parts;
    Box bounds;
    Lettering lettering;
};

} // namespace corbel
