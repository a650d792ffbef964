#pragma once

#include "editor/render/gl.h"
#include "engine/looks/prop_mesh.h"

#include <QOpenGLTexture>

#include <unordered_map>

namespace corbel {

/// The GPU's copies of the images of props, and the lettering of signs. Each is made when it is first drawn.
class PropImages {
public:
    /// Puts that of one part on its unit.
    void bind(const std::shared_ptr<const PropMesh>& mesh, std::size_t part);
    void freeUnused();

private:
    struct Entry {
        std::weak_ptr<const void> source;
        std::unique_ptr<QOpenGLTexture> texture;
    };

    std::unordered_map<const void*, Entry> entries_; ///< by image, by a sign's mesh, or by null for plain white
};

} // namespace corbel
