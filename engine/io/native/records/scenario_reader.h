#pragma once

#include "engine/io/native/records/record_readers.h"
#include "engine/level/buildings.h"

#include <filesystem>

namespace corbel {

/// For the end of the level's list. `spareBlocks` is how many its actions may place.
Scenario readScenario(const Field& field, const Level& level, const std::filesystem::path& path,
                      std::int64_t spareBlocks, FieldWarnings& warnings);

} // namespace corbel
