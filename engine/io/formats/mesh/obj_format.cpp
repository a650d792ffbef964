#include "engine/core/parallel.h"
#include "engine/io/base/text_encoding.h"
#include "engine/io/formats/file_format.h"
#include "engine/io/formats/mesh/mtl_reader.h"
#include "engine/io/formats/mesh/text_lines.h"

#include <charconv>

namespace corbel {
namespace {

/// An OBJ file's geometry in the plain form that Assimp reads right. Assimp takes what it cannot parse for zero, names
/// no line in its errors, and rounds survey coordinates, so those are dealt with here.
class PlainObj {
public:
    explicit PlainObj(std::string_view source) : origin_(surveyOriginIn(source, "v")) {
        for (TextLines line(source); line.next();) {
            if (line.keyword() == "v") {
                addVertex(line);
            } else if (line.keyword() == "vt") {
                ++texturePlaces_;
                fmt::format_to(std::back_inserter(text), "vt {:f} {:f}\n", line.number(0).value_or(0),
                               line.number(1).value_or(0));
            } else if (line.keyword() == "f") {
                addFace(line);
            } else if (line.keyword() == "usemtl") {
                useMaterial(std::string(line.from(0)));
            } else if (line.keyword() == "mtllib") {
                libraries.emplace(line.from(0));
            }
        }
        if (triangles_ == 0) {
            throw ReadError("", Text::tr("the file has no triangles"));
        }
    }

    /// Its materials are named by their numbers. Assimp wants a file of some length.
    std::string text = "# the geometry alone\no model\n";
    std::vector<std::string> materials;
    std::set<std::string> libraries;

private:
    void addVertex(const TextLines& line) {
        const Vec3 at = line.vertex() - origin_;
        const auto channel = [&](std::size_t word) {
            return line.words().size() >= 6 ? line.number(word).value_or(1) : 1;
        };
        const Vec3 color(channel(3), channel(4), channel(5));
        // Scanners write colours from 0 to 255.
        const Vec3 share = color / (color[largestAxis(color)] > 1.5 ? 255.0 : 1.0);
        fmt::format_to(std::back_inserter(text), "v {} {} {} {} {} {}\n", at.x, at.y, at.z, share.x, share.y, share.z);
        requireTriangles(++vertices_ / 3);
    }

    void addFace(const TextLines& line) {
        if (line.words().size() < 3) {
            line.refuse(Text::tr("a face needs three corners"));
        }
        requireTriangles(triangles_ += line.words().size() - 2);
        text += 'f';
        for (const std::string_view word : line.words()) {
            std::int64_t vertex = 0;
            std::int64_t place = 0;
            const char* const end = word.data() + word.size();
            const char* const slash = std::from_chars(word.data(), word.data() + word.size(), vertex).ptr;
            std::from_chars(slash + (slash < end ? 1 : 0), end, place);
            if (vertex == 0 || vertex > vertices_ || vertex < -vertices_) {
                line.refuse(Text::tr("{0} is none of the {1} vertices before it", quote(word), vertices_));
            }
            fmt::format_to(std::back_inserter(text), " {}", vertex);
            if (texturePlaces_ > 0) {
                const bool isThere = place != 0 && place <= texturePlaces_ && place >= -texturePlaces_;
                fmt::format_to(std::back_inserter(text), "/{}", isThere ? place : 1);
            }
        }
        text += '\n';
    }

    void useMaterial(const std::string& name) {
        const auto [known, isNew] = numbers_.try_emplace(name, materials.size());
        if (isNew) {
            materials.push_back(name);
        }
        fmt::format_to(std::back_inserter(text), "usemtl {}\n", known->second);
    }

    Vec3 origin_;
    std::int64_t vertices_ = 0;
    std::int64_t texturePlaces_ = 0;
    std::size_t triangles_ = 0;
    std::map<std::string, std::size_t> numbers_;
};

Imported importObj(const ImportJob& job) {
    const PlainObj obj(decodeText(std::string(job.bytes)));
    std::string scene;
    std::vector<std::string> warnings;
    std::map<std::string, SceneLook, std::less<>> looks;
    inParallel(
        [&] {
            for (SceneLook& look : readMtlLooks(obj.materials, obj.libraries, job.path.parent_path(), warnings)) {
                looks.emplace(std::to_string(looks.size()), std::move(look));
            }
        },
        [&] { scene = readWithAssimp(obj.text, "obj", "OBJ", job.progress); });
    MeshFile file = meshOfScene(scene, job.path.parent_path(), &looks);
    file.warnings = std::move(warnings);
    return importMesh(std::move(file), job);
}

} // namespace

FileFormat objFormat() {
    return {.name = "Wavefront OBJ", .extensions = {".obj"}, .read = importObj, .contents = Contents::Mesh};
}

} // namespace corbel
