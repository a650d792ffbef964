#include "editor/render/buffers/particle_buffer.h"

namespace corbel {

ParticleBuffer::ParticleBuffer(Gl& gl) : gl_(gl) {
    gl.glGenTextures(1, &depth_);
    gl.glGenFramebuffers(1, &depthFramebuffer_);
    gl.glGenVertexArrays(1, &layout_);
    gl.glGenBuffers(1, &buffer_);
    gl.glBindVertexArray(layout_);
    gl.glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    for (GLuint location = 0; location < 3; ++location) {
        gl.glEnableVertexAttribArray(location);
        gl.glVertexAttribPointer(location, location < 2 ? 4 : 2, GL_FLOAT, GL_FALSE, sizeof(ParticleDraw),
                                 asPointer(location * sizeof(glm::vec4)));
        gl.glVertexAttribDivisor(location, 1);
    }
}

ParticleBuffer::~ParticleBuffer() {
    gl_.glDeleteVertexArrays(1, &layout_);
    gl_.glDeleteBuffers(1, &buffer_);
    gl_.glDeleteFramebuffers(1, &depthFramebuffer_);
    gl_.glDeleteTextures(1, &depth_);
}

void ParticleBuffer::copyDepth(GLuint framebuffer, const QSize& size) {
    gl_.glActiveTexture(GL_TEXTURE0 + SceneDepthUnit);
    gl_.glBindTexture(GL_TEXTURE_2D, depth_);
    gl_.glBindFramebuffer(GL_FRAMEBUFFER, depthFramebuffer_);
    if (std::exchange(depthSize_, size) != size) {
        gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, size.width(), size.height(), 0, GL_DEPTH_STENCIL,
                         GL_UNSIGNED_INT_24_8, nullptr);
        gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl_.glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, depth_, 0);
        gl_.glDrawBuffer(GL_NONE);
        gl_.glReadBuffer(GL_NONE);
    }
    gl_.glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    gl_.glBlitFramebuffer(0, 0, size.width(), size.height(), 0, 0, size.width(), size.height(),
                          GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, GL_NEAREST);
    gl_.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

void ParticleBuffer::draw(std::span<const ParticleDraw> particles, GLuint framebuffer, const QSize& size) {
    if (particles.empty()) {
        return;
    }
    copyDepth(framebuffer, size);
    gl_.glDepthMask(GL_FALSE);
    gl_.glBindVertexArray(layout_);
    gl_.glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl_.glBufferData(GL_ARRAY_BUFFER, std::ssize(std::as_bytes(particles)), particles.data(), GL_STREAM_DRAW);
    gl_.glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(particles.size()));
}

} // namespace corbel
