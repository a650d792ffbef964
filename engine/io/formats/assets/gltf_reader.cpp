#include "engine/io/base/files.h"
#include "engine/io/base/read_error.h"
#include "engine/io/formats/assets/assets.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include <cstring>
#include <numeric>

namespace corbel {
namespace {

using Images = std::map<int, std::shared_ptr<const Image>>;

[[noreturn]] void refuseAsDamaged() {
    throw ReadError("", Text::tr("the glTF file is damaged, or its meshes are compressed or sparse"));
}

template <class Item>
const Item& itemOf(const std::vector<Item>& list, int index) {
    if (index < 0 || index >= std::ssize(list)) {
        refuseAsDamaged();
    }
    return list[index];
}

template <class Number>
double componentAt(const unsigned char* bytes, bool isNormalized) {
    Number number{};
    std::memcpy(&number, bytes, sizeof(number));
    return isNormalized && std::is_integral_v<Number> ? static_cast<double>(number) / std::numeric_limits<Number>::max()
                                                      : number;
}

double componentOf(const tinygltf::Accessor& accessor, const unsigned char* bytes) {
    switch (accessor.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return componentAt<std::int8_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return componentAt<std::uint8_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return componentAt<std::int16_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return componentAt<std::uint16_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return componentAt<std::uint32_t>(bytes, false);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return componentAt<float>(bytes, false);
    default:
        refuseAsDamaged();
    }
}

glm::dmat4 transformOf(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) {
        return glm::make_mat4(node.matrix.data());
    }
    const auto vectorOr = [](const std::vector<double>& given, double fallback) {
        return given.size() == 3 ? glm::make_vec3(given.data()) : Vec3(fallback);
    };
    const std::vector<double>& turn = node.rotation;
    const Quat rotation = turn.size() == 4 ? Quat(turn[3], turn[0], turn[1], turn[2]) : noRotation;
    return glm::scale(glm::translate(glm::dmat4(1), vectorOr(node.translation, 0)) * mat4_cast(rotation),
                      vectorOr(node.scale, 1));
}

/// Puts all triangles of a scene into one mesh.
class PropFlattener {
public:
    PropFlattener(const tinygltf::Model& model, const Images& images) : model_(model), images_(images) {}

    PropMesh run() {
        std::vector<std::pair<int, glm::dmat4>> open;
        for (const int node : itemOf(model_.scenes, std::max(model_.defaultScene, 0)).nodes) {
            open.emplace_back(node, 1);
        }
        // Nodes form trees, so to meet more than there are is to go round in a circle.
        for (std::size_t head = 0; head < open.size(); ++head) {
            if (head == model_.nodes.size()) {
                refuseAsDamaged();
            }
            const tinygltf::Node& node = itemOf(model_.nodes, open[head].first);
            const glm::dmat4 transform = open[head].second * transformOf(node);
            for (const int child : node.children) {
                open.emplace_back(child, transform);
            }
            if (node.mesh >= 0) {
                std::ranges::for_each(itemOf(model_.meshes, node.mesh).primitives,
                                      [&](const tinygltf::Primitive& primitive) { add(primitive, transform); });
            }
        }
        if (mesh_.indices.empty()) {
            throw ReadError("", Text::tr("the glTF file has no triangles"));
        }
        return std::move(mesh_);
    }

private:
    static void requireWithinLimit(std::size_t corners) {
        if (corners > 3 * limits::meshTriangles) {
            throw ReadError("", Text::tr("the mesh is over the limit of {0} triangles", limits::meshTriangles));
        }
    }

    /// The first three components of each element.
    [[nodiscard]] std::vector<Vec3> read(int index) const {
        const tinygltf::Accessor& accessor = itemOf(model_.accessors, index);
        const tinygltf::BufferView& view = itemOf(model_.bufferViews, accessor.bufferView);
        const std::vector<unsigned char>& data = itemOf(model_.buffers, view.buffer).data;
        requireWithinLimit(accessor.count);
        const int stride = accessor.ByteStride(view);
        const std::size_t width = tinygltf::GetComponentSizeInBytes(accessor.componentType);
        const int components = std::min(3, tinygltf::GetNumComponentsInType(accessor.type));
        const std::size_t start = view.byteOffset + accessor.byteOffset;
        if (stride <= 0 || accessor.count == 0 || accessor.sparse.isSparse ||
            std::max(view.byteOffset, accessor.byteOffset) > data.size() ||
            start + (accessor.count - 1) * stride + components * width > data.size()) {
            refuseAsDamaged();
        }
        std::vector<Vec3> values(accessor.count, Vec3(0));
        for (std::size_t element = 0; element < values.size(); ++element) {
            for (int component = 0; component < components; ++component) {
                values[element][component] = componentOf(accessor, &data[start + element * stride + component * width]);
            }
        }
        return values;
    }

    [[nodiscard]] std::vector<Vec3> attribute(const tinygltf::Primitive& primitive, const std::string& name,
                                              std::size_t count, double fallback) const {
        const auto found = primitive.attributes.find(name);
        std::vector<Vec3> values = found != primitive.attributes.end() ? read(found->second) : std::vector<Vec3>();
        values.resize(count, Vec3(fallback));
        return values;
    }

    /// Three for each triangle.
    [[nodiscard]] std::vector<std::uint32_t> cornersOf(const tinygltf::Primitive& primitive,
                                                       std::size_t vertices) const {
        std::vector<std::uint32_t> listed(primitive.indices < 0 ? vertices : 0);
        std::iota(listed.begin(), listed.end(), 0);
        for (const Vec3& index : primitive.indices < 0 ? std::vector<Vec3>() : read(primitive.indices)) {
            const bool isVertex = index.x >= 0 && index.x < static_cast<double>(vertices);
            if (!isVertex) {
                refuseAsDamaged();
            }
            listed.push_back(static_cast<std::uint32_t>(index.x));
        }
        std::vector<std::uint32_t> corners;
        for (std::size_t last = 2; last < listed.size(); last += primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
            corners.insert(corners.end(), {listed[primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : last - 2],
                                           listed[last - 1], listed[last]});
        }
        return corners;
    }

    void add(const tinygltf::Primitive& primitive, const glm::dmat4& transform) {
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !primitive.attributes.contains("POSITION")) {
            return;
        }
        const tinygltf::Material material =
            primitive.material >= 0 ? itemOf(model_.materials, primitive.material) : tinygltf::Material();
        const tinygltf::TextureInfo& texture = material.pbrMetallicRoughness.baseColorTexture;
        const std::vector<double>& base = material.pbrMetallicRoughness.baseColorFactor;
        const std::vector<Vec3> positions = read(primitive.attributes.at("POSITION"));
        const std::vector<Vec3> normals = attribute(primitive, "NORMAL", positions.size(), 0);
        const std::vector<Vec3> colors = attribute(primitive, "COLOR_0", positions.size(), 1);
        const std::vector<Vec3> places =
            attribute(primitive, fmt::format("TEXCOORD_{}", texture.texCoord), positions.size(), 0);
        const std::vector<std::uint32_t> corners = cornersOf(primitive, positions.size());
        requireWithinLimit(std::max(mesh_.indices.size() + corners.size(), mesh_.vertices.size() + positions.size()));

        PropMesh::Part& part = mesh_.parts.emplace_back(PropMesh::Part{mesh_.indices.size(), corners.size()});
        if (const auto image = images_.find(texture.index >= 0 ? itemOf(model_.textures, texture.index).source : -1);
            image != images_.end()) {
            part.image = image->second;
        }
        // An emissive texture would say where it glows, and is not read.
        part.glow = material.emissiveTexture.index < 0 && !material.emissiveFactor.empty()
                        ? static_cast<float>(std::ranges::max(material.emissiveFactor))
                        : 0;
        std::ranges::transform(corners, std::back_inserter(mesh_.indices),
                               [&](std::uint32_t corner) { return mesh_.vertices.size() + corner; });
        const Mat3 forNormals = transpose(inverse(Mat3(transform)));
        for (std::size_t index = 0; index < positions.size(); ++index) {
            const Vec3 position(transform * glm::dvec4(positions[index], 1));
            if (!(length(position) < limits::maxFigure)) {
                refuseAsDamaged();
            }
            mesh_.bounds.include(position);
            mesh_.vertices.push_back({position, directionOr(forNormals * normals[index], Vec3(0)), places[index],
                                      colors[index] * (base.size() >= 3 ? glm::make_vec3(base.data()) : Vec3(1))});
        }
    }

    const tinygltf::Model& model_;
    const Images& images_;
    PropMesh mesh_;
};

bool takeImage(tinygltf::Image* /*image*/, int index, std::string* error, std::string* /*warning*/, int /*width*/,
               int /*height*/, const unsigned char* bytes, int size, void* images) {
    Result<Image> decoded = decodeImage({reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)});
    if (!decoded) {
        *error = decoded.error().cause;
        return false;
    }
    (*static_cast<Images*>(images))[index] = std::make_shared<Image>(std::move(*decoded));
    return true;
}

PropMesh parseGltf(const std::string& bytes, const std::filesystem::path& folder) {
    tinygltf::TinyGLTF reader;
    tinygltf::Model model;
    Images images;
    std::string error;
    std::string warning;
    reader.SetImageLoader(takeImage, &images);
    const auto size = static_cast<unsigned>(bytes.size());
    const bool isRead =
        bytes.starts_with("glTF")
            ? reader.LoadBinaryFromMemory(&model, &error, &warning,
                                          reinterpret_cast<const unsigned char*>(bytes.data()), size, folder)
            : reader.LoadASCIIFromString(&model, &error, &warning, bytes.data(), size, folder);
    if (!isRead) {
        throw ReadError("", Text::tr("this cannot be read as glTF: {0}", quote(trimmed(error))));
    }
    return PropFlattener(model, images).run();
}

} // namespace

Result<PropMesh> loadPropMesh(const std::filesystem::path& path) {
    return readFile(path).and_then([&](const std::string& bytes) {
        return catchReadError(path, [&] { return parseGltf(bytes, path.parent_path()); });
    });
}

} // namespace corbel
