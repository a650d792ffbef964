#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/meshing/block_mesh.h"

#include <glm/vec2.hpp>

#include <map>

namespace corbel {

/// Triangles of one material, as other programs want them.
struct Surface {
    std::vector<Vec3f> positions;
    std::vector<Vec3f> normals;
    std::vector<glm::vec2> patternPlaces; ///< of blocks, in repeats of the image, running right and down
    std::vector<Vec3f> colors;            ///< of terrain, linear
    std::vector<std::uint32_t> indices;
};
using Surfaces = std::map<MaterialId, Surface>;

/// Blocks as meshes. A ball or a dome has hundreds of triangles, so equal ones are instances of one mesh.
struct BlockSurfaces {
    struct Instances {
        Surfaces surfaces;
        std::vector<Vec3> places;
    };

    Surfaces merged;
    std::vector<Instances> repeated;
};

/// Relative to `origin`, which patterns do not depend on. Each mesh is watertight.
BlockSurfaces surfacesOf(const BlockGrid& blocks, const MaterialTable& materials, const Vec3& origin);

/// The same without instances, and of the world's own grid only the blocks that start in `share`. The others cover
/// those.
Surfaces mergedSurfacesOf(BlockGrid blocks, const MaterialTable& materials, const Vec3& origin,
                          const IntBox& share = BlockGrid::allCells());

/// Adds a mesh of flat facets: its fresh ones to `insides`, and the rest to `outsides`.
void addSurfaces(const BlockMesh& mesh, const Pose& pose, const MaterialTable& materials, Surfaces& outsides,
                 Surfaces& insides);

} // namespace corbel
