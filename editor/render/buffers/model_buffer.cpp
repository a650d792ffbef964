#include "editor/render/buffers/model_buffer.h"

namespace corbel {

ModelBuffer::ModelBuffer(Gl& gl, std::span<const std::vector<PlantVertex>> models) : gl_(gl) {
    gl.glGenBuffers(2, buffers_.data());
    gl.glGenTextures(2, textures_.data());
    std::vector<PlantVertex> vertices;
    for (const std::vector<PlantVertex>& model : models) {
        vertices.insert(vertices.end(), model.begin(), model.end());
        firstVertices_.push_back(static_cast<int>(vertices.size()));
    }
    upload(0, std::as_bytes(std::span(vertices)));
}

ModelBuffer::~ModelBuffer() {
    gl_.glDeleteTextures(2, textures_.data());
    gl_.glDeleteBuffers(2, buffers_.data());
}

void ModelBuffer::select(std::size_t which) {
    gl_.glActiveTexture(GL_TEXTURE0 + (which == 0 ? ModelsUnit : CopiesUnit));
    gl_.glBindTexture(GL_TEXTURE_BUFFER, textures_[which]);
}

void ModelBuffer::upload(std::size_t which, std::span<const std::byte> bytes) {
    gl_.glBindBuffer(GL_TEXTURE_BUFFER, buffers_[which]);
    gl_.glBufferData(GL_TEXTURE_BUFFER, std::ssize(bytes), bytes.data(), GL_STREAM_DRAW);
    select(which);
    gl_.glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffers_[which]);
}

void ModelBuffer::draw(std::size_t model, std::span<const std::byte> copies, std::size_t bytesEach, Shader& shader) {
    // Within this, the shader can divide in floats, and the copies fit the smallest buffer texture that OpenGL allows.
    constexpr std::size_t maxVertices = 1 << 18;
    select(0);
    const int vertices = firstVertices_[model + 1] - firstVertices_[model];
    shader.setUniformValue("uFirstVertex", firstVertices_[model]);
    shader.setUniformValue("uVertexCount", vertices);
    while (!copies.empty()) {
        const std::size_t count = std::min(copies.size() / bytesEach, maxVertices / vertices);
        upload(1, copies.first(count * bytesEach));
        gl_.glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(count * vertices));
        copies = copies.subspan(count * bytesEach);
    }
}

} // namespace corbel
