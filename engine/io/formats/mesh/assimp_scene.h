#pragma once

#include "engine/io/formats/mesh/mesh_import.h"

namespace corbel {

/// How the faces of one material look, in the formats that Assimp reads.
struct SceneLook {
    PropMesh::Part part;
    Vec3f color{1};  ///< in sRGB
    Mat3 onImage{1}; ///< for places that count from the image's bottom left
};

/// Has Assimp read a file, in a process of its own. `kind` is its extension without the dot.
std::string readWithAssimp(std::string_view bytes, std::string_view kind, std::string_view format,
                           const Progress* progress);

/// Makes a mesh of what that returned. `ownLooks`, if there are any, replace the materials by their names.
MeshFile meshOfScene(std::string_view scene, const std::filesystem::path& folder,
                     const std::map<std::string, SceneLook, std::less<>>* ownLooks = nullptr);

} // namespace corbel
