#pragma once

#include "engine/meshing/terrain_mesh.h"

/// What lies on a chunk's surface.
namespace corbel {

/// Sets the paint of its vertices and patches.
void applyPaint(TerrainMesh& mesh, const Terrain& terrain, const TerrainChunk& chunk);

/// Each type has its places on a jittered grid over the whole map, and they are dropped onto the mesh. So a tree stays
/// where it is when the detail changes, and always stands on the ground that is drawn.
std::vector<Plant> scatterOver(const TerrainMesh& mesh, const Terrain& terrain, const TerrainChunk& chunk);

} // namespace corbel
