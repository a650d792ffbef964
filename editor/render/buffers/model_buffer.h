#pragma once

#include "editor/render/gl.h"
#include "engine/looks/plant_models.h"

#include <span>

namespace corbel {

/// Draws many copies of a small model with one call. The vertex shader fetches both the model and the copy by the
/// vertex's number, since instancing costs a software renderer a whole draw for each.
class ModelBuffer {
public:
    /// Each model is a list of triangles.
    ModelBuffer(Gl& gl, std::span<const std::vector<PlantVertex>> models);
    ModelBuffer(const ModelBuffer&) = delete;
    ModelBuffer& operator=(const ModelBuffer&) = delete;
    ~ModelBuffer();

    /// Of `count` models that `trianglesOf` knows.
    template <class Model>
    static std::vector<std::vector<PlantVertex>> modelsOf(std::size_t count) {
        std::vector<std::vector<PlantVertex>> models(count);
        for (std::size_t model = 0; model < count; ++model) {
            models[model] = trianglesOf(static_cast<Model>(model));
        }
        return models;
    }

    /// The shader and some vertex array must be bound. A copy is some vectors of four floats.
    template <class Copy>
    void draw(std::size_t model, const std::vector<Copy>& copies, Shader& shader) {
        draw(model, std::as_bytes(std::span(copies)), sizeof(Copy), shader);
    }

private:
    void draw(std::size_t model, std::span<const std::byte> copies, std::size_t bytesEach, Shader& shader);
    /// 0 is for the models, and 1 for the copies.
    void upload(std::size_t which, std::span<const std::byte> bytes);
    void select(std::size_t which);

    Gl& gl_;
    std::array<GLuint, 2> buffers_{};
    std::array<GLuint, 2> textures_{};
    std::vector<int> firstVertices_{0};
};

} // namespace corbel
