#include "engine/io/base/text_encoding.h"
#include "engine/io/formats/assets/assets.h"
#include "engine/io/formats/file_format.h"
#include "engine/io/formats/mesh/mesh_import.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_obj_loader.h>

#include <charconv>
#include <iterator>
#include <set>
#include <sstream>

namespace corbel {
namespace {

/// The library takes whatever it cannot parse for zero, and drops faces that it cannot use. This finds those lines,
/// and counts the triangles before any is stored.
class ObjChecker {
public:
    void check(const std::string& text) {
        std::istringstream lines(text);
        for (std::string line; std::getline(lines, line);) {
            ++lineNumber_;
            std::istringstream words(line.substr(0, line.find('#')));
            std::string keyword;
            words >> keyword;
            if (keyword == "v") {
                checkVertex(words);
            } else if (keyword == "f") {
                checkFace(words);
            } else if (keyword == "mtllib") {
                libraries.emplace_back(trimmed(std::string_view(line).substr(line.find(keyword) + keyword.size())));
            }
        }
    }

    std::vector<std::string> libraries;

private:
    [[noreturn]] void refuse(const std::string& cause) const {
        throw ReadError(Text::tr("line {0}", lineNumber_), cause);
    }

    void checkVertex(std::istream& words) {
        double coordinate = 0;
        if (!(words >> coordinate >> coordinate >> coordinate)) {
            refuse(Text::tr("a vertex needs three numbers"));
        }
        requireTriangles(++vertices_ / 3);
    }

    void checkFace(std::istream& words) {
        std::size_t corners = 0;
        for (std::string word; words >> word; ++corners) {
            std::int64_t vertex = 0;
            std::from_chars(word.data(), word.data() + word.size(), vertex);
            if (vertex == 0 || vertex > vertices_ || vertex < -vertices_) {
                refuse(Text::tr("{0} is none of the {1} vertices before it", quote(word), vertices_));
            }
        }
        if (corners < 3) {
            refuse(Text::tr("a face needs three corners"));
        }
        requireTriangles(triangles_ += corners - 2);
    }

    std::size_t lineNumber_ = 0;
    std::int64_t vertices_ = 0;
    std::size_t triangles_ = 0;
};

class ObjReader {
public:
    explicit ObjReader(const ImportJob& job) : job_(job) {}

    Imported run() {
        const std::string text = decodeText(std::string(job_.bytes));
        ObjChecker checker;
        checker.check(text);
        tinyobj::ObjReader reader;
        if (!reader.ParseFromString(text, materialText(checker.libraries))) {
            throw ReadError("", Text::tr("this cannot be read as OBJ: {0}", validText(trimmed(reader.Error()))));
        }
        std::map<int, std::vector<tinyobj::index_t>> cornersByMaterial;
        for (const tinyobj::shape_t& shape : reader.GetShapes()) {
            for (std::size_t corner = 0; corner < shape.mesh.indices.size(); ++corner) {
                cornersByMaterial[shape.mesh.material_ids.at(corner / 3)].push_back(shape.mesh.indices[corner]);
            }
        }
        for (const auto& [material, corners] : cornersByMaterial) {
            addPart(material >= 0 ? &reader.GetMaterials()[material] : nullptr, corners, reader.GetAttrib());
        }
        return importMesh(std::move(mesh_), UpAxis::Y, warnings_, job_);
    }

private:
    std::string materialText(const std::vector<std::string>& libraries) {
        std::string all;
        for (const std::string& line : std::set(libraries.begin(), libraries.end())) {
            // The format has several names on a line, but programs write one name with spaces in it too.
            std::istringstream words(line);
            std::vector<std::string> names{std::istream_iterator<std::string>(words), {}};
            if (readCompanion(job_.path.parent_path(), line)) {
                names = {line};
            }
            for (const std::string& name : names) {
                if (const Result<std::string> bytes = readCompanion(job_.path.parent_path(), name)) {
                    all += decodeText(*bytes) + "\n";
                } else {
                    warnings_.push_back(
                        Text::tr("the materials of {0} are left out: {1}", quote(name), bytes.error().cause));
                }
            }
        }
        return all;
    }

    std::shared_ptr<const Image> imageNamed(const std::string& name) {
        const auto [known, isNew] = images_.try_emplace(name);
        if (isNew && !name.empty()) {
            if (Result<Image> image = readCompanion(job_.path.parent_path(), name).and_then(decodeImage)) {
                known->second = std::make_shared<Image>(std::move(*image));
            } else {
                warnings_.push_back(Text::tr("the texture {0} is left out: {1}", quote(name), image.error().cause));
            }
        }
        return known->second;
    }

    void addPart(const tinyobj::material_t* material, const std::vector<tinyobj::index_t>& corners,
                 const tinyobj::attrib_t& all) {
        PropMesh::Part& part = mesh_.parts.emplace_back(PropMesh::Part{mesh_.indices.size(), corners.size()});
        Vec3f tint(1);
        if (material != nullptr) {
            part.material = validText(material->name);
            part.image = imageNamed(material->diffuse_texname);
            part.opacity = material->dissolve;
            part.glow = material->emissive_texname.empty() ? std::ranges::max(material->emission) : 0;
            tint = part.image ? tint : glm::make_vec3(material->diffuse);
        }
        for (const tinyobj::index_t& corner : corners) {
            const std::size_t first = std::size_t{3} * corner.vertex_index;
            const std::size_t firstOnImage = std::size_t{2} * corner.texcoord_index;
            PropMesh::Vertex vertex{.position = glm::make_vec3(&all.vertices.at(first)), .onImage{0, 0}, .color = tint};
            if (corner.texcoord_index >= 0 && firstOnImage < all.texcoords.size()) {
                vertex.onImage = {all.texcoords[firstOnImage], 1 - all.texcoords[firstOnImage + 1]};
            }
            if (first < all.colors.size()) {
                vertex.color *= glm::make_vec3(&all.colors[first]);
            }
            vertex.color = glm::convertSRGBToLinear(vertex.color);
            mesh_.indices.push_back(mesh_.vertices.size());
            mesh_.vertices.push_back(vertex);
        }
    }

    const ImportJob& job_;
    PropMesh mesh_;
    std::map<std::string, std::shared_ptr<const Image>> images_;
    std::vector<std::string> warnings_;
};

} // namespace

FileFormat objFormat() {
    return {.name = "Wavefront OBJ",
            .extensions = {".obj"},
            .read = [](const ImportJob& job) { return ObjReader(job).run(); },
            .contents = Contents::Mesh};
}

} // namespace corbel
