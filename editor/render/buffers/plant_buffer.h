#pragma once

#include "editor/render/buffers/model_buffer.h"
#include "editor/render/view.h"

namespace corbel {

class PlantBuffer {
public:
    /// Shadows and reflections do without grass and flowers, and at the least with the coarsest trees.
    enum class Detail : std::uint8_t { Full, Large, Coarse };

    explicit PlantBuffer(Gl& gl) : models_(gl, ModelBuffer::modelsOf<PlantModel>(plantModelCount)) {}

    /// The shader and some vertex array must be bound.
    void draw(const PlantLists& plants, Detail detail, const View& view, Shader& shader);

private:
    ModelBuffer models_;
};

} // namespace corbel
