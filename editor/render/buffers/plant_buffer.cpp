#include "editor/render/buffers/plant_buffer.h"

namespace corbel {

PlantBuffer::PlantBuffer(Gl& gl) : gl_(gl) {
    gl.glGenBuffers(2, buffers_.data());
    gl.glGenTextures(2, textures_.data());
    std::vector<PlantVertex> vertices;
    for (std::size_t model = 0; model < plantModelCount; ++model) {
        std::ranges::copy(trianglesOf(static_cast<PlantModel>(model)), std::back_inserter(vertices));
        firstVertices_[model + 1] = static_cast<int>(vertices.size());
    }
    upload(0, std::as_bytes(std::span(vertices)));
}

PlantBuffer::~PlantBuffer() {
    gl_.glDeleteTextures(2, textures_.data());
    gl_.glDeleteBuffers(2, buffers_.data());
}

void PlantBuffer::select(std::size_t which) {
    gl_.glActiveTexture(GL_TEXTURE0 + (which == 0 ? PlantModelsUnit : PlantsUnit));
    gl_.glBindTexture(GL_TEXTURE_BUFFER, textures_[which]);
}

void PlantBuffer::upload(std::size_t which, std::span<const std::byte> bytes) {
    gl_.glBindBuffer(GL_TEXTURE_BUFFER, buffers_[which]);
    gl_.glBufferData(GL_TEXTURE_BUFFER, std::ssize(bytes), bytes.data(), GL_STREAM_DRAW);
    select(which);
    gl_.glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffers_[which]);
}

void PlantBuffer::draw(const PlantLists& plants, Detail detail, const View& view, Shader& shader) {
    // Within this, the shader can divide in floats, and the plants fit the smallest buffer texture that OpenGL allows.
    constexpr std::size_t maxVertices = 1 << 18;
    select(0);
    std::vector<PlantDraw> seen;
    for (auto list = static_cast<std::size_t>(detail == Detail::Full ? PlantModel::Tuft : PlantModel::Stone);
         list < plantModelCount; ++list) {
        const std::size_t model =
            detail == Detail::Coarse ? static_cast<std::size_t>(coarsestOf(static_cast<PlantModel>(list))) : list;
        seen.clear();
        std::ranges::copy_if(plants[list], std::back_inserter(seen),
                             [&](const PlantDraw& plant) { return view.sees(plant.bounds().moved(view.eye())); });
        const int vertices = firstVertices_[model + 1] - firstVertices_[model];
        shader.setUniformValue("uFirstVertex", firstVertices_[model]);
        shader.setUniformValue("uVertexCount", vertices);
        for (std::span<const PlantDraw> rest = seen; !rest.empty();) {
            const std::size_t count = std::min(rest.size(), maxVertices / vertices);
            upload(1, std::as_bytes(rest.first(count)));
            gl_.glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(count * vertices));
            rest = rest.subspan(count);
        }
    }
}

} // namespace corbel
