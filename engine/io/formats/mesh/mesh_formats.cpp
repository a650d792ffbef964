#include "engine/io/base/text_encoding.h"
#include "engine/io/formats/assets/assets.h"
#include "engine/io/formats/file_format.h"
#include "engine/io/formats/importing/byte_cursor.h"
#include "engine/io/formats/mesh/assimp_scene.h"
#include "engine/io/formats/mesh/ply_check.h"
#include "engine/io/formats/mesh/text_lines.h"

namespace corbel {
namespace {

MeshFile readScene(std::string_view bytes, std::string_view kind, std::string_view format, const ImportJob& job) {
    return meshOfScene(readWithAssimp(bytes, kind, format, job.progress), job.path.parent_path());
}

/// Assimp takes a text that is cut short for a whole one, reads only lower case, and rounds survey coordinates.
std::string plainStl(const std::string& source) {
    const Vec3 origin = surveyOriginIn(source, "vertex");
    std::string text = "solid model\n";
    std::size_t corners = 0;
    bool isEnded = true;
    TextLines line(source);
    while (line.next()) {
        isEnded = line.keyword() == "endsolid" || line.keyword() == "end";
        if (line.keyword() == "vertex") {
            const Vec3 at = line.vertex() - origin;
            text +=
                fmt::format("{}vertex {} {} {}\n", corners % 3 == 0 ? "facet normal 0 0 0\n" : "", at.x, at.y, at.z);
            requireTriangles(++corners / 3);
        } else if (corners % 3 != 0) {
            line.refuse(Text::tr("a face needs three corners"));
        }
    }
    if (!isEnded) {
        line.refuse(Text::tr("the file is cut short: it does not end with endsolid"));
    }
    if (corners == 0) {
        throw ReadError("", Text::tr("the file has no triangles"));
    }
    return text + "endsolid model\n";
}

/// Assimp knows a binary file only by its exact length.
std::string_view facetsOfStl(std::string_view bytes) {
    constexpr std::size_t headerBytes = 80;
    constexpr std::size_t facetBytes = 50;
    ByteCursor file(bytes);
    file.take(headerBytes);
    const std::size_t count = file.little(4);
    requireTriangles(count);
    return bytes.substr(0, headerBytes + 4 + file.take(count * facetBytes).size());
}

/// These formats mostly have no colours, and come from programs in which z is up.
Imported importBareMesh(MeshFile file, const ImportJob& job) {
    const Vec3f warmGrey(0.5, 0.46, 0.4);
    const auto isWhite = [](const PropMesh::Vertex& vertex) {
        return vertex.color.r + vertex.color.g + vertex.color.b > 2.99;
    };
    if (!file.mesh.parts[0].image && std::ranges::all_of(file.mesh.vertices, isWhite)) {
        std::ranges::for_each(file.mesh.vertices, [&](PropMesh::Vertex& vertex) { vertex.color = warmGrey; });
    }
    file.up = UpAxis::Z;
    return importMesh(std::move(file), job);
}

Imported importStl(const ImportJob& job) {
    // Binary files often start with "solid" too, but their count of facets has a zero in it.
    const bool hasZero = job.bytes.substr(0, 84).find('\0') != std::string_view::npos;
    const bool isText = !hasZero || job.bytes.starts_with("\xff\xfe") || job.bytes.starts_with("\xfe\xff");
    return importBareMesh(isText ? readScene(plainStl(decodeText(std::string(job.bytes))), "stl", "STL", job)
                                 : readScene(facetsOfStl(job.bytes), "stl", "STL", job),
                          job);
}

Imported importPly(const ImportJob& job) {
    const std::string_view bytes = job.bytes.substr(job.bytes.starts_with("\xef\xbb\xbf") ? 3 : 0);
    checkPly(bytes);
    return importBareMesh(readScene(bytes, "ply", "PLY", job), job);
}

Imported importGltf(const ImportJob& job) {
    MeshFile file{.statesAxes = true};
    file.mesh = parseGltf(job.bytes, job.path.parent_path(), file.warnings);
    return importMesh(std::move(file), job);
}

} // namespace

FileFormat gltfMeshFormat() {
    return {.name = "glTF",
            .extensions = {".glb", ".gltf"},
            .signatures = {"glTF"},
            .read = importGltf,
            .contents = Contents::Mesh};
}

FileFormat stlFormat() {
    return {.name = "STL", .extensions = {".stl"}, .read = importStl, .contents = Contents::Mesh};
}

FileFormat plyFormat() {
    return {.name = "PLY",
            .extensions = {".ply"},
            .signatures = {"ply\n", "ply\r"},
            .read = importPly,
            .contents = Contents::Mesh};
}

FileFormat fbxFormat() {
    return {.name = "FBX",
            .extensions = {".fbx"},
            .signatures = {"Kaydara FBX Binary"},
            .read = [](const ImportJob& job) { return importMesh(readScene(job.bytes, "fbx", "FBX", job), job); },
            .contents = Contents::Mesh};
}

FileFormat colladaFormat() {
    return {.name = "COLLADA",
            .extensions = {".dae"},
            .read =
                [](const ImportJob& job) {
                    return importMesh(readScene(decodeText(std::string(job.bytes)), "dae", "COLLADA", job), job);
                },
            .contents = Contents::Mesh};
}

} // namespace corbel
