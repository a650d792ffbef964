#pragma once

#include "engine/core/error.h"
#include "engine/core/progress.h"
#include "engine/io/native/comments/comment_writer.h"
#include "engine/level/level.h"

#include <filesystem>

namespace corbel {

/// The level's file: one record a line, in an order that depends on the level alone. A heightmap's path is written
/// relative to the real place of `path`.
std::string levelText(const Level& level, const std::filesystem::path& path = "level",
                      Comments comments = Comments::Keep);

/// Leaves the old file whole if it fails or is cancelled.
Result<void> saveLevel(const Level& level, const std::filesystem::path& path, Progress* progress = nullptr);

} // namespace corbel
