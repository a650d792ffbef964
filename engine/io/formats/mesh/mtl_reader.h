#pragma once

#include "engine/io/formats/mesh/assimp_scene.h"

namespace corbel {

/// The looks of these materials, from the libraries that an OBJ file's `mtllib` lines name. Assimp's own reader skips
/// the options that place a texture. What is missing gives a warning, and what is damaged throws a ReadError.
std::vector<SceneLook> readMtlLooks(std::span<const std::string> materials, const std::set<std::string>& libraries,
                                    const std::filesystem::path& folder, std::vector<std::string>& warnings);

} // namespace corbel
