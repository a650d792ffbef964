#pragma once

#include "engine/io/native/records/record_readers.h"

#include <filesystem>

namespace corbel {

/// With `buildings`, an action that places blocks may name the one whose frame they lie in. With the `path` of the file
/// that holds it, a quake may name its record's file.
Action readAction(const Field& field, const MaterialLookup& materials, FieldWarnings& warnings,
                  const BuildingList* buildings = nullptr, const std::optional<std::filesystem::path>& path = {});
std::string actionText(const Action& action, const MaterialTable& materials,
                       const std::optional<std::filesystem::path>& path = {});

} // namespace corbel
