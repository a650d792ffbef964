#pragma once

#include "engine/looks/surfaces.h"
#include "engine/meshing/terrain_mesher.h"

namespace corbel {

/// Rectangles at y = 0 that cover just what the blocks cover, seen from above.
std::vector<Box> footprintOf(const BlockGrid& blocks);

/// The parts of the map within `radius` of some boxes.
class Vicinity {
public:
    Vicinity(std::vector<Box> boxes, double radius);

    /// The finest chunks in it that may hold some of the terrain's surface.
    [[nodiscard]] std::vector<TerrainChunk> chunksOf(const Terrain& terrain) const;
    /// Adds the triangles of a chunk that lie in it, relative to `origin`.
    void addGround(const TerrainChunk& chunk, const TerrainMesh& mesh, const Vec3& origin, Surface& surface) const;

private:
    double radius_;
    /// The flattened boxes that reach each column of chunks. Where one reaches all of a column, it is the only one.
    std::map<Int3, std::vector<Box>, GridOrder> columns_;
};

} // namespace corbel
