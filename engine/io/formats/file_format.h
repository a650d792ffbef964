#pragma once

#include "engine/core/error.h"
#include "engine/core/progress.h"
#include "engine/io/formats/importing/import_job.h"
#include "engine/level/baked_run.h"
#include "engine/level/level.h"
#include "engine/meshing/terrain_mesher.h"

#include <filesystem>

namespace corbel {

struct ExportSettings {
    static constexpr double maxTerrain = 1000;

    double terrainRadius = 32; ///< around the buildings; 0 for no terrain
    Mesher mesher = Mesher::SurfaceNets;
    bool addsColliders = false;
    std::string levelName; ///< for the title of a page
};

struct ExportedFile {
    std::string bytes;
    std::vector<Problem> warnings; ///< of what the format cannot hold
};

/// What a file holds, which says which of the ImportOptions apply.
enum class Contents : std::uint8_t { Voxels, MinecraftBlocks, Mesh, Elements, Heights };

/// Another program's kind of file, which Corbel reads, writes, or both. The command line and the window know formats
/// only through this.
struct FileFormat {
    std::string name;                         ///< for the user, in the language of the moment
    std::vector<std::string_view> extensions; ///< in lower case, with their dots
    std::vector<std::string_view> signatures; ///< the first bytes by which a file of any name is known

    /// Refuses a file by its name and size alone, so that an oversized one is never read. It may be null.
    Result<void> (*checkBeforeReading)(const std::filesystem::path& path) = nullptr;
    /// A model comes standing on flat ground. It throws a ReadError, or if it is cancelled.
    Imported (*read)(const ImportJob& job) = nullptr;
    Contents contents = Contents::Voxels;
    /// Whether its files come compressed, and so start as another format's do.
    bool mayBePacked = false;

    /// It may throw if it is cancelled.
    Result<ExportedFile> (*write)(const Level& level, const BakedRun& run, const ExportSettings& settings,
                                  Progress& progress) = nullptr;
    /// Whether what it writes can hold a scenario, or its end.
    bool holdsScenes = false;
    /// Whether the ExportSettings apply.
    bool holdsMeshes = false;
};

} // namespace corbel
