#pragma once

#include "engine/io/json/json_field.h"
#include "engine/level/level.h"

#include <filesystem>

namespace corbel {

/// `path` is that of the file, which meshes are relative to. `level` gives the materials and the types. Its place
/// and its yaw are `within` the frame of its owner.
Entity readEntity(const Field& field, const Level& level, const std::filesystem::path& path, FieldWarnings& warnings,
                  const Frame& within = {});
std::string entityText(const Entity& entity, const MaterialTable& materials, const std::filesystem::path& path,
                       const Frame& within = {});

std::vector<EntityType> readEntityTypes(Record& file, FieldWarnings& warnings);
std::string entityTypeText(const EntityType& type);

} // namespace corbel
