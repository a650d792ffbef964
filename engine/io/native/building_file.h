#pragma once

#include "engine/core/progress.h"
#include "engine/io/native/loaded_level.h"
#include "engine/io/native/things/prefab_reader.h"

namespace corbel {

constexpr std::string_view buildingFormatName = "corbel-building";
constexpr std::string_view buildingSuffix = ".building.json";

/// A building file reads as a level on flat ground, whose first building is the file's own. `path` names it in
/// messages.
Result<LoadedLevel> parseBuilding(std::string bytes, const std::filesystem::path& path, Progress* progress = nullptr);
/// For such a level. Paths are written relative to `path`, or without one in full.
std::string buildingText(const Level& building, const std::filesystem::path& path = {});

/// Loads the building files that the prefabs of the file at `path` name.
BuildingLoader prefabLoaderFor(const std::filesystem::path& path);

} // namespace corbel
