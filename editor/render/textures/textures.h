#pragma once

#include "editor/render/gl.h"
#include "editor/scene/picture.h"

namespace corbel {

/// The painted textures and the user's own, the table of materials, and the sun's shadow map with the framebuffer that
/// draws it.
class Textures {
public:
    Textures(Gl& gl, Quality quality);
    Textures(const Textures&) = delete;
    Textures& operator=(const Textures&) = delete;
    ~Textures();

    /// Puts each on its unit, with the picture's materials.
    void bind(const Picture& picture);

    [[nodiscard]] GLuint shadowFramebuffer() const { return shadowFramebuffer_; }
    [[nodiscard]] int shadowSide() const { return shadowSide_; }

private:
    /// Returns its target.
    GLenum select(TextureUnit unit);
    void finishPainted(GLenum target);
    void makeShadowMap();
    void uploadPatterns(const TextureImages& images);
    void uploadMaterials(const MaterialTable& materials);

    Gl& gl_;
    std::array<GLuint, BillowUnit + 1> names_{};
    GLuint shadowFramebuffer_ = 0;
    int shadowSide_;
    std::optional<MaterialTable> materials_;
    Quality quality_;
    Shared<TextureImages> images_;
    std::map<MaterialId, int> layers_; ///< of those materials that have an image
};

} // namespace corbel
