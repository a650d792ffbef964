#pragma once

#include "engine/core/error.h"
#include "engine/core/progress.h"
#include "engine/level/level.h"

#include <filesystem>

namespace corbel {

struct ImportOptions {
    std::uint8_t side = 1; ///< of the block that a voxel becomes, in cells
    MaterialId like = Bricks;
    bool hollows = false;
};

/// Without the blocks that others enclose, at faces, edges and corners. The skin that is left holds together by faces.
BlockGrid hollowed(const BlockGrid& blocks);

/// A level with the model standing on flat ground, centred on the origin. Each colour becomes a material.
Result<Level> importVox(std::string_view bytes, const std::filesystem::path& path, const ImportOptions& options,
                        Progress* progress = nullptr);

/// Whether the name ends as a .vox model's or a heightmap's does.
bool isImportable(const std::filesystem::path& path);

/// A level made from a .vox model or a heightmap.
Result<Level> importFile(const std::filesystem::path& path, const ImportOptions& options, Progress* progress = nullptr);

} // namespace corbel
