#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/meshing/terrain_mesher.h"

namespace corbel {

/// Triangles of one material, as other programs want them.
struct Surface {
    std::vector<Vec3f> positions;
    std::vector<Vec3f> normals;
    std::vector<glm::vec2> patternPlaces; ///< of blocks, in metres, running right and down
    std::vector<Vec3f> colors;            ///< of terrain, linear
    std::vector<std::uint32_t> indices;
};

/// Relative to `origin`, which patterns do not depend on. Faces that `covers` hides are left out; it may hold `blocks`
/// too.
std::map<MaterialId, Surface> surfacesOf(const BlockGrid& blocks, const std::vector<const BlockGrid*>& covers,
                                         const Vec3& origin);

/// The parts of the map within `radius` of some boxes.
class Vicinity {
public:
    Vicinity(const std::vector<Box>& boxes, double radius);

    /// The finest chunks in it that may hold some of the terrain's surface.
    [[nodiscard]] std::vector<TerrainChunk> chunksOf(const Terrain& terrain) const;
    /// Adds the triangles of a chunk that lie in it, relative to `origin`.
    void addGround(const TerrainChunk& chunk, const TerrainMesh& mesh, const Vec3& origin, Surface& surface) const;

private:
    double radius_;
    std::map<Int3, std::vector<Box>, GridOrder> columns_; ///< the boxes that reach each column of chunks, flattened
};

} // namespace corbel
