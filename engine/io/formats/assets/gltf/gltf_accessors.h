#pragma once

#include "engine/io/formats/assets/gltf/gltf_buffers.h"
#include "engine/math/vectors.h"

namespace corbel {

/// The elements of an accessor.
struct GltfElements {
    std::size_t width = 1;
    std::vector<float> values;

    [[nodiscard]] std::size_t size() const { return values.size() / width; }

    /// What an element lacks, or all if there is no such element, stays as in `absent`.
    [[nodiscard]] glm::dvec4 at(std::size_t index, glm::dvec4 absent = glm::dvec4(0)) const {
        for (std::size_t component = 0; component < std::min<std::size_t>(width, 4) && index < size(); ++component) {
            absent[static_cast<int>(component)] = values[index * width + component];
        }
        return absent;
    }
};

/// Reads each accessor once, whether it is plain, sparse, quantised or packed by Draco. Faults throw a ReadError.
class GltfAccessors {
public:
    GltfAccessors(GltfItem root, GltfBuffers& buffers);

    /// Of the accessor that `index` names. There are none if that is absent.
    const GltfElements& operator[](const GltfItem& index);
    /// Of a primitive, which may have them packed.
    const GltfElements& attribute(const GltfItem& primitive, std::string_view name);
    /// Null if its vertices are simply taken in turn.
    const GltfElements* indices(const GltfItem& primitive);

private:
    struct DracoMesh {
        GltfElements indices;
        std::map<std::size_t, GltfElements> attributes; ///< by Draco's ids
    };

    void unpackDraco();
    void readInto(GltfElements& elements, const GltfItem& place, const GltfItem& componentType, bool isNormalized);
    GltfElements read(const GltfItem& accessor);

    GltfItem root_;
    GltfBuffers& buffers_;
    std::map<std::string, GltfElements> known_;    ///< by their places
    std::map<std::size_t, DracoMesh> dracoMeshes_; ///< by their views
};

} // namespace corbel
