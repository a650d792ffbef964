#pragma once

#include "engine/blocks/material.h"
#include "engine/io/json/json_field.h"

#include <filesystem>

namespace corbel {

/// One material, whose name may be missing. `path` is that of the file, which textures are relative to.
Material readMaterialFigures(Record& record, int version, const std::filesystem::path& path);
MaterialTable readMaterials(Record& file, int version, const std::filesystem::path& path, FieldWarnings& warnings);
std::string materialText(const Material& material, int version, const std::filesystem::path& path);

/// Whether version 1 cannot hold its record.
bool needsVersion2(const Material& material);

} // namespace corbel
