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

    /// They fade where they near what `SceneDepth` holds.
    void draw(std::span<const ParticleDraw> particles);

private:
    Gl& gl_;
    GLuint layout_ = 0;
    GLuint buffer_ = 0;
};

} // namespace corbel
