#include "editor/render/textures/scene_depth.h"

namespace corbel {

SceneDepth::SceneDepth(Gl& gl) : gl_(gl) {
    gl.glGenTextures(1, &texture_);
    gl.glGenFramebuffers(1, &framebuffer_);
}

SceneDepth::~SceneDepth() {
    gl_.glDeleteFramebuffers(1, &framebuffer_);
    gl_.glDeleteTextures(1, &texture_);
}

void SceneDepth::copyFrom(GLuint framebuffer, const QSize& size) {
    gl_.glActiveTexture(GL_TEXTURE0 + SceneDepthUnit);
    gl_.glBindTexture(GL_TEXTURE_2D, texture_);
    gl_.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    if (std::exchange(size_, size) != size) {
        gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, size.width(), size.height(), 0, GL_DEPTH_STENCIL,
                         GL_UNSIGNED_INT_24_8, nullptr);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl_.glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, texture_, 0);
        gl_.glDrawBuffer(GL_NONE);
        gl_.glReadBuffer(GL_NONE);
    }
    gl_.glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    gl_.glBlitFramebuffer(0, 0, size.width(), size.height(), 0, 0, size.width(), size.height(),
                          GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, GL_NEAREST);
    gl_.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

} // namespace corbel
