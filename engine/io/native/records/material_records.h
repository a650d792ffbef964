#pragma once

#include "engine/blocks/material.h"
#include "engine/io/json/json_field.h"

#include <filesystem>

namespace corbel {

/// One material, whose name may be missing. `path` is that of the file, which textures are relative to.
Material readMaterialFigures(Record& record, const std::filesystem::path& path);
MaterialTable readMaterials(Record& file, const std::filesystem::path& path, FieldWarnings& warnings);
std::string materialText(const Material& material, const std::filesystem::path& path);

} // namespace corbel
