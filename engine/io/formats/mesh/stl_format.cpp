#include "engine/io/base/text_encoding.h"
#include "engine/io/formats/assets/assets.h"
#include "engine/io/formats/file_format.h"
#include "engine/io/formats/importing/byte_cursor.h"
#include "engine/io/formats/mesh/mesh_import.h"

#include <sstream>

namespace corbel {
namespace {

constexpr std::size_t stlHeaderBytes = 80;

/// The format has no colours, so all is a warm grey.
void addStlCorner(PropMesh& mesh, const Vec3f& position) {
    mesh.indices.push_back(mesh.vertices.size());
    mesh.vertices.push_back({.position = position, .onImage{0, 0}, .color{0.5, 0.46, 0.4}});
}

void readBinaryStl(std::string_view bytes, PropMesh& mesh) {
    constexpr std::size_t facetBytes = 50;
    ByteCursor file(bytes);
    file.take(stlHeaderBytes);
    const std::size_t count = file.little(4);
    requireTriangles(count);
    for (ByteCursor facets = file.stretch(count * facetBytes); !facets.atEnd();) {
        ByteCursor facet = facets.stretch(facetBytes);
        const auto next = [&] { return std::bit_cast<float>(static_cast<std::uint32_t>(facet.little(4))); };
        facet.take(3 * sizeof(float));
        for (int corner = 0; corner < 3; ++corner) {
            addStlCorner(mesh, Vec3f{next(), next(), next()});
        }
    }
}

void readTextStl(const std::string& text, PropMesh& mesh) {
    const char lineEnd = text.find('\n') != std::string::npos ? '\n' : '\r';
    std::istringstream lines(text);
    std::size_t number = 0;
    bool isEnded = false;
    const auto refuse = [&](const std::string& cause) { throw ReadError(Text::tr("line {0}", number), cause); };
    for (std::string line; std::getline(lines, line, lineEnd);) {
        ++number;
        std::istringstream words(foldName(line));
        std::string keyword;
        if (!(words >> keyword)) {
            continue;
        }
        isEnded = keyword == "endsolid" || keyword == "end";
        if (Vec3f corner; keyword == "vertex") {
            if (!(words >> corner.x >> corner.y >> corner.z)) {
                refuse(Text::tr("a vertex needs three numbers"));
            }
            requireTriangles(mesh.indices.size() / 3 + 1);
            addStlCorner(mesh, corner);
        } else if (mesh.indices.size() % 3 != 0) {
            refuse(Text::tr("a face needs three corners"));
        }
    }
    if (!isEnded && number > 0) {
        refuse(Text::tr("the file is cut short: it does not end with endsolid"));
    }
}

Imported importStl(const ImportJob& job) {
    PropMesh mesh;
    // Binary files often start with "solid" too, but their count of facets has a zero in it.
    const bool hasZero = job.bytes.substr(0, stlHeaderBytes + 4).find('\0') != std::string_view::npos;
    if (!hasZero || job.bytes.starts_with("\xff\xfe") || job.bytes.starts_with("\xfe\xff")) {
        readTextStl(decodeText(std::string(job.bytes)), mesh);
    } else {
        readBinaryStl(job.bytes, mesh);
    }
    mesh.parts.push_back({0, mesh.indices.size()});
    return importMesh(std::move(mesh), UpAxis::Z, {}, job);
}

} // namespace

FileFormat stlFormat() {
    return {.name = "STL", .extensions = {".stl"}, .read = importStl, .contents = Contents::Mesh};
}

} // namespace corbel
