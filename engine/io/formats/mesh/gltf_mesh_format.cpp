#include "engine/io/formats/assets/assets.h"
#include "engine/io/formats/file_format.h"
#include "engine/io/formats/mesh/mesh_import.h"

namespace corbel {
namespace {

Imported importGltf(const ImportJob& job) {
    std::vector<std::string> warnings;
    PropMesh mesh = parseGltf(job.bytes, job.path.parent_path(), warnings);
    return importMesh(std::move(mesh), UpAxis::Y, warnings, job);
}

} // namespace

FileFormat gltfMeshFormat() {
    return {.name = "glTF",
            .extensions = {".glb", ".gltf"},
            .signatures = {"glTF"},
            .read = importGltf,
            .contents = Contents::Mesh};
}

} // namespace corbel
