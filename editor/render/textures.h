#pragma once

#include "editor/render/gl.h"
#include "editor/scene/picture.h"

namespace corbel {

/// The painted textures, the table of materials, the sky light, and the sun's shadow map with the framebuffer that
/// draws it.
class Textures {
public:
    Textures(Gl& gl, Quality quality);
    Textures(const Textures&) = delete;
    Textures& operator=(const Textures&) = delete;
    ~Textures();

    /// Puts each on its unit, with the picture's materials and light.
    void bind(const Picture& picture);

    [[nodiscard]] GLuint shadowFramebuffer() const { return shadowFramebuffer_; }
    [[nodiscard]] int shadowSide() const { return shadowSide_; }

private:
    /// Returns its target.
    GLenum select(TextureUnit unit);
    void finishPainted(GLenum target, Quality quality);
    void makeShadowMap();
    void uploadLight(const LightVolume& light);

    Gl& gl_;
    std::array<GLuint, CracksUnit + 1> names_{};
    GLuint shadowFramebuffer_ = 0;
    int shadowSide_;
    std::optional<MaterialTable> materials_;
    LightVolume uploaded_;
};

} // namespace corbel
