#pragma once

#include "engine/core/error.h"
#include "engine/level/level.h"
#include "engine/looks/images.h"
#include "engine/looks/prop_mesh.h"

#include <filesystem>

namespace corbel {

Result<Image> loadImage(const std::filesystem::path& path);

/// The triangles of a .glb or .gltf file's scene, with their base colours.
Result<PropMesh> loadPropMesh(const std::filesystem::path& path);

/// The same from a file's bytes. It throws a ReadError, and adds a warning for each texture that it goes without.
PropMesh parseGltf(std::string_view bytes, const std::filesystem::path& folder, std::vector<std::string>& warnings);

/// A warning for each texture and mesh of the level that cannot be shown. `file` is the level's own.
std::vector<Problem> assetWarnings(const Level& level, const std::string& file);

/// Why `output` may not be written, if the level as it is now depends on that file. It reads all such files again.
std::optional<std::string> objectionToReplacing(const std::filesystem::path& output, const Level& level);

} // namespace corbel
