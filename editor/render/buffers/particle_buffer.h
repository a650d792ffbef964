#pragma once

#include "editor/render/gl.h"
#include "editor/scene/picture.h"

namespace corbel {

/// Draws all particles with one call, with their shader bound.
class ParticleBuffer {
public:
    explicit ParticleBuffer(Gl& gl);
    ParticleBuffer(const ParticleBuffer&) = delete;
    ParticleBuffer& operator=(const ParticleBuffer&) = delete;
    ~ParticleBuffer();

    /// They fade where they near what `framebuffer` holds, whose depth is copied for that.
    void draw(std::span<const ParticleDraw> particles, GLuint framebuffer, const QSize& size);

private:
    void copyDepth(GLuint framebuffer, const QSize& size);

    Gl& gl_;
    GLuint layout_ = 0;
    GLuint buffer_ = 0;
    GLuint depth_ = 0;
    GLuint depthFramebuffer_ = 0;
    QSize depthSize_;
};

} // namespace corbel
