#pragma once

#include "editor/render/gl.h"
#include "editor/scene/sway/sway_field.h"

#include <memory>

namespace corbel {

/// A picture's sway, for `sway.glsl`.
class SwayTexture {
public:
    explicit SwayTexture(Gl& gl);
    SwayTexture(const SwayTexture&) = delete;
    SwayTexture& operator=(const SwayTexture&) = delete;
    ~SwayTexture() { gl_.glDeleteTextures(1, &name_); }

    /// Puts it on its unit. `field` may be null.
    void bind(std::shared_ptr<const SwayField> field, const Vec3& eye);
    /// For the next draws with a shader that is bound. What is loose does not sway.
    void tell(Shader& shader, bool isLoose) const;

private:
    Gl& gl_;
    GLuint name_ = 0;
    std::shared_ptr<const SwayField> field_;
    Vec3 eye_{0};
};

} // namespace corbel
