#pragma once

#include "engine/core/error.h"
#include "engine/core/progress.h"
#include "engine/level/level.h"
#include "engine/meshing/terrain_mesher.h"

#include <filesystem>

namespace corbel {

struct ExportOptions {
    static constexpr double mostTerrain = 1000;

    std::optional<Scenario> scenario; ///< becomes an animation
    double terrainRadius = 32;        ///< around the buildings; 0 for no terrain
    Mesher mesher = Mesher::SurfaceNets;
};

/// The bytes of a .glb file.
Result<std::string> gltfOf(const Level& level, const ExportOptions& options, Progress& progress);

/// Writes glTF or a MagicaVoxel model, by the path's ending. Returns warnings of what the format cannot hold.
Result<std::vector<Problem>> exportLevel(const Level& level, const std::filesystem::path& path,
                                         const ExportOptions& options, Progress& progress);

} // namespace corbel
