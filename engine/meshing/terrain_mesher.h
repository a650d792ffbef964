#pragma once

#include "engine/meshing/terrain_mesh.h"

namespace corbel {

enum class Mesher : std::uint8_t { SurfaceNets, MarchingCubes };
constexpr std::array<std::string_view, 2> mesherNames{"surface-nets", "marching-cubes"};

/// Chunks of one level meet without gaps.
TerrainMesh meshTerrain(const Terrain& terrain, const TerrainChunk& chunk, Mesher mesher);

/// The chunks straight above and below this one that may hold some of the terrain's surface.
std::vector<TerrainChunk> chunksInColumnOf(const TerrainChunk& chunk, const Terrain& terrain);

/// The mesh of the same ground with the paint and scatter of `terrain`, at a fraction of the cost of meshing it.
TerrainMesh repainted(TerrainMesh mesh, const Terrain& terrain, const TerrainChunk& chunk);

/// Each is a pure function of a chunk's padded samples, and gives positions and normals.
TerrainMesh surfaceNets(const SampleGrid& grid);
TerrainMesh marchingCubes(const SampleGrid& grid);

} // namespace corbel
