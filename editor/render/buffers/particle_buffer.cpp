#include "editor/render/buffers/particle_buffer.h"

namespace corbel {

ParticleBuffer::ParticleBuffer(Gl& gl) : gl_(gl) {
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
}

void ParticleBuffer::draw(std::span<const ParticleDraw> particles) {
    gl_.glDepthMask(GL_FALSE);
    gl_.glBindVertexArray(layout_);
    gl_.glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl_.glBufferData(GL_ARRAY_BUFFER, std::ssize(std::as_bytes(particles)), particles.data(), GL_STREAM_DRAW);
    gl_.glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(particles.size()));
}

} // namespace corbel
