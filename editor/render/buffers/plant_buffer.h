#pragma once

#include "editor/render/gl.h"
#include "editor/render/view.h"
#include "engine/looks/plant_models.h"

namespace corbel {

/// Draws all plants of a model with one call. The vertex shader fetches both the model and the plant by the vertex's
/// number, since instancing costs a software renderer a whole draw for each tuft.
class PlantBuffer {
public:
    /// Shadows and reflections do without grass and flowers, and at the least with the coarsest trees.
    enum class Detail : std::uint8_t { Full, Large, Coarse };

    explicit PlantBuffer(Gl& gl);
    PlantBuffer(const PlantBuffer&) = delete;
    PlantBuffer& operator=(const PlantBuffer&) = delete;
    ~PlantBuffer();

    /// The shader and some vertex array must be bound.
    void draw(const PlantLists& plants, Detail detail, const View& view, Shader& shader);

private:
    /// 0 is for the models, and 1 for the plants.
    void upload(std::size_t which, std::span<const std::byte> bytes);
    void select(std::size_t which);

    Gl& gl_;
    std::array<GLuint, 2> buffers_{};
    std::array<GLuint, 2> textures_{};
    std::array<int, plantModelCount + 1> firstVertices_{};
};

} // namespace corbel
