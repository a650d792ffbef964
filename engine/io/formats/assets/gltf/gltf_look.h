#pragma once

#include "engine/io/formats/assets/gltf/gltf_buffers.h"
#include "engine/io/formats/assets/model_files.h"

namespace corbel {

/// What a glTF material gives a part of a mesh, and what it gives that part's vertices.
struct GltfLook {
    PropMesh::Part part;
    glm::dvec4 color{1};
    std::size_t textureSet = 0;
    Mat3 onImage{1};
};

/// `material` may be absent. Faults throw a ReadError.
GltfLook lookOf(const GltfItem& material, const GltfItem& root, GltfBuffers& buffers, ModelImages& images);

} // namespace corbel
