#pragma once

#include "engine/core/error.h"
#include "engine/core/progress.h"
#include "engine/io/native/loaded_level.h"
#include "engine/level/level.h"

#include <filesystem>

namespace corbel {

constexpr std::string_view levelFormatName = "corbel-level";
constexpr std::string_view levelSuffix = ".corbel.json";

/// The named scenario, else the first, else one without actions.
Result<Scenario> pickScenario(const Level& level, const std::optional<std::string>& name, const std::string& path);

/// `path` names the file in messages, and a heightmap is looked for beside its real place.
Result<LoadedLevel> parseLevel(std::string bytes, const std::filesystem::path& path, Progress* progress = nullptr);
Result<LoadedLevel> loadLevel(const std::filesystem::path& path, Progress* progress = nullptr);

} // namespace corbel
