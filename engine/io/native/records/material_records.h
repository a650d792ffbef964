#pragma once

#include "engine/blocks/material.h"
#include "engine/io/json/json_field.h"

#include <filesystem>

namespace corbel {

/// `path` is that of the file, which textures are relative to.
MaterialTable readMaterials(Record& file, int version, const std::filesystem::path& path, FieldWarnings& warnings);
std::string materialText(const Material& material, int version, const std::filesystem::path& path);

/// Whether version 1 cannot hold its record.
bool needsVersion2(const Material& material);

} // namespace corbel
