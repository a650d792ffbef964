#include "editor/render/textures/sway_texture.h"

namespace corbel {

SwayTexture::SwayTexture(Gl& gl) : gl_(gl) {
    gl.glGenTextures(1, &name_);
    gl.glActiveTexture(GL_TEXTURE0 + SwayUnit);
    gl.glBindTexture(GL_TEXTURE_3D, name_);
    const Vec3f still(0);
    gl.glTexImage3D(GL_TEXTURE_3D, 0, GL_RGB32F, 1, 1, 1, 0, GL_RGB, GL_FLOAT, &still);
    gl.glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        gl.glTexParameteri(GL_TEXTURE_3D, axis, GL_CLAMP_TO_EDGE);
    }
}

void SwayTexture::bind(std::shared_ptr<const SwayField> field, const Vec3& eye) {
    gl_.glActiveTexture(GL_TEXTURE0 + SwayUnit);
    gl_.glBindTexture(GL_TEXTURE_3D, name_);
    if (field && field != field_) {
        gl_.glTexImage3D(GL_TEXTURE_3D, 0, GL_RGB32F, field->size.x, field->size.y, field->size.z, 0, GL_RGB, GL_FLOAT,
                         field->moves.data());
    }
    field_ = std::move(field);
    eye_ = eye;
}

void SwayTexture::tell(Shader& shader, bool isLoose) const {
    shader.setUniformValue("uSways", field_ && !isLoose ? 1 : 0);
    if (field_) {
        shader.set("uSwayCorner", field_->origin - field_->spacing / 2 - eye_);
        shader.set("uSwaySize", Vec3(field_->size) * field_->spacing);
    }
}

} // namespace corbel
