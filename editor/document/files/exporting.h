#pragma once

#include "engine/edits/selection.h"
#include "engine/io/formats/format_table.h"

namespace corbel {

struct ExportOptions {
    std::optional<Scenario> scenario; ///< becomes an animation
    ExportSettings settings;
    std::optional<Selection> part; ///< to export alone, with the entities on its blocks
};

/// The name of its file, without the endings.
std::string levelNameOf(const std::filesystem::path& path);

/// The blocks of all buildings of these names.
Result<Selection> buildingsNamed(std::span<const std::string> names, const Level& level);

/// Writes the format that the path's ending names. Returns warnings of what the format cannot hold, and of the
/// scenario's run.
Result<std::vector<Problem>> exportLevel(const Level& level, const std::filesystem::path& path,
                                         const ExportOptions& options, Progress& progress);

} // namespace corbel
