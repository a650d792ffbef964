#pragma once

#include "engine/blocks/shape.h"
#include "engine/core/progress.h"
#include "engine/looks/prop_mesh.h"

namespace corbel {

/// A unit cube that a mesh's surface passes through.
struct MeshCell {
    Int3 place;
    Shape shape;
    std::uint32_t part = 0;  ///< of the mesh
    std::uint32_t color = 0; ///< 0xRRGGBB, where the most of it can be seen
    float opacity = 1;
};

/// Every cube that any triangle touches, so that the cubes of a wall are closed and joined by faces however thin it
/// is. Those that a roof lies on are cut to its slope. Throws a ReadError if they are over the limit.
std::vector<MeshCell> meshCellsOf(const PropMesh& mesh, Progress* progress);

} // namespace corbel
