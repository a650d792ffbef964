#include "engine/io/base/files.h"
#include "engine/io/base/read_error.h"
#include "engine/io/base/text_encoding.h"
#include "engine/io/formats/assets/assets.h"
#include "engine/io/formats/importing/byte_cursor.h"
#include "engine/io/formats/importing/import_job.h"
#include "engine/io/json/json_stream.h"
#include "engine/math/trigonometry.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include <cstring>
#include <nlohmann/json.hpp>
#include <numeric>

namespace corbel {
namespace {

using Images = std::map<int, std::shared_ptr<const Image>>;

[[noreturn]] void refuseAsDamaged(std::string_view list, int index) {
    throw ReadError(fmt::format("{}[{}]", list, index), Text::tr("this part of the glTF file is missing or damaged"));
}

template <class Item>
const Item& itemOf(const std::vector<Item>& items, std::string_view list, int index) {
    if (index < 0 || index >= std::ssize(items)) {
        refuseAsDamaged(list, index);
    }
    return items[index];
}

template <class Number>
double componentAt(const unsigned char* bytes, bool isNormalized) {
    Number number{};
    std::memcpy(&number, bytes, sizeof(number));
    return isNormalized && std::is_integral_v<Number> ? static_cast<double>(number) / std::numeric_limits<Number>::max()
                                                      : number;
}

double componentOf(int type, bool isNormalized, const unsigned char* bytes) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return componentAt<std::int8_t>(bytes, isNormalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return componentAt<std::uint8_t>(bytes, isNormalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return componentAt<std::int16_t>(bytes, isNormalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return componentAt<std::uint16_t>(bytes, isNormalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return componentAt<std::uint32_t>(bytes, false);
    default:
        return componentAt<float>(bytes, false);
    }
}

/// As KHR_texture_transform has it.
Mat3 imageTransformOf(const tinygltf::TextureInfo& texture) {
    const auto found = texture.extensions.find("KHR_texture_transform");
    if (found == texture.extensions.end() || !found->second.IsObject()) {
        return glm::identity<Mat3>();
    }
    const auto pair = [&](const std::string& key, double absent) {
        const tinygltf::Value& given = found->second.Get(key);
        return given.ArrayLen() == 2 ? glm::dvec2(given.Get(0).GetNumberAsDouble(), given.Get(1).GetNumberAsDouble())
                                     : glm::dvec2(absent);
    };
    const auto [sine, cosine] = sineCosine(std::clamp(found->second.Get("rotation").GetNumberAsDouble(), -1e3, 1e3));
    const glm::dvec2 scale = pair("scale", 1);
    return {Vec3(cosine, -sine, 0) * scale.x, Vec3(sine, cosine, 0) * scale.y, Vec3(pair("offset", 0), 1)};
}

float opacityOf(const tinygltf::Material& material) {
    const std::vector<double>& base = material.pbrMetallicRoughness.baseColorFactor;
    double opacity = material.alphaMode == "BLEND" && base.size() == 4 ? base[3] : 1;
    if (const auto glass = material.extensions.find("KHR_materials_transmission");
        glass != material.extensions.end() && glass->second.IsObject()) {
        opacity *= 1 - glass->second.Get("transmissionFactor").GetNumberAsDouble();
    }
    return static_cast<float>(std::clamp(opacity, 0.0, 1.0));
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
        for (const int node : itemOf(model_.scenes, "scenes", std::max(model_.defaultScene, 0)).nodes) {
            open.emplace_back(node, 1);
        }
        // Nodes form trees, so to meet more than there are is to go round in a circle.
        for (std::size_t head = 0; head < open.size(); ++head) {
            if (head == model_.nodes.size()) {
                refuseAsDamaged("nodes", open[head].first);
            }
            const tinygltf::Node& node = itemOf(model_.nodes, "nodes", open[head].first);
            const glm::dmat4 transform = open[head].second * transformOf(node);
            for (const int child : node.children) {
                open.emplace_back(child, transform);
            }
            if (node.mesh >= 0) {
                std::ranges::for_each(itemOf(model_.meshes, "meshes", node.mesh).primitives,
                                      [&](const tinygltf::Primitive& primitive) { add(primitive, transform); });
            }
        }
        if (mesh_.indices.empty()) {
            throw ReadError("", Text::tr("the glTF file has no triangles"));
        }
        return std::move(mesh_);
    }

private:
    /// The first three components of each element of an accessor, or of a part of a sparse one.
    [[nodiscard]] std::vector<Vec3> readElements(const tinygltf::Accessor& accessor, int index) const {
        requireTriangles(accessor.count / 3);
        std::vector<Vec3> values(accessor.count, Vec3(0));
        if (accessor.bufferView < 0 && accessor.sparse.isSparse) {
            return values;
        }
        const tinygltf::BufferView& view = itemOf(model_.bufferViews, "bufferViews", accessor.bufferView);
        const std::vector<unsigned char>& data = itemOf(model_.buffers, "buffers", view.buffer).data;
        const int stride = accessor.ByteStride(view);
        const std::size_t width = tinygltf::GetComponentSizeInBytes(accessor.componentType);
        const int components = std::min(3, tinygltf::GetNumComponentsInType(accessor.type));
        const std::size_t start = view.byteOffset + accessor.byteOffset;
        if (stride <= 0 || accessor.count == 0 || std::max(view.byteOffset, accessor.byteOffset) > data.size() ||
            start + (accessor.count - 1) * stride + components * width > data.size()) {
            refuseAsDamaged("accessors", index);
        }
        for (std::size_t element = 0; element < values.size(); ++element) {
            for (int component = 0; component < components; ++component) {
                values[element][component] = componentOf(accessor.componentType, accessor.normalized,
                                                         &data[start + element * stride + component * width]);
            }
        }
        return values;
    }

    [[nodiscard]] std::vector<Vec3> read(int index) const {
        const tinygltf::Accessor& accessor = itemOf(model_.accessors, "accessors", index);
        std::vector<Vec3> values = readElements(accessor, index);
        if (!accessor.sparse.isSparse) {
            return values;
        }
        tinygltf::Accessor part = accessor;
        part.sparse.isSparse = false;
        part.count = accessor.sparse.count;
        part.bufferView = accessor.sparse.values.bufferView;
        part.byteOffset = accessor.sparse.values.byteOffset;
        const std::vector<Vec3> replacements = readElements(part, index);
        part.bufferView = accessor.sparse.indices.bufferView;
        part.byteOffset = accessor.sparse.indices.byteOffset;
        part.componentType = accessor.sparse.indices.componentType;
        part.type = TINYGLTF_TYPE_SCALAR;
        part.normalized = false;
        auto replacement = replacements.begin();
        for (const Vec3& place : readElements(part, index)) {
            values[indexBelow(values.size(), place.x, index)] = *replacement++;
        }
        return values;
    }

    static std::uint32_t indexBelow(std::size_t count, double value, int accessor) {
        const bool isIndex = value >= 0 && value < static_cast<double>(count);
        if (!isIndex) {
            refuseAsDamaged("accessors", accessor);
        }
        return static_cast<std::uint32_t>(value);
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
            listed.push_back(indexBelow(vertices, index.x, primitive.indices));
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
            primitive.material >= 0 ? itemOf(model_.materials, "materials", primitive.material) : tinygltf::Material();
        const tinygltf::TextureInfo& texture = material.pbrMetallicRoughness.baseColorTexture;
        const std::vector<double>& base = material.pbrMetallicRoughness.baseColorFactor;
        const std::vector<Vec3> positions = read(primitive.attributes.at("POSITION"));
        const std::vector<Vec3> normals = attribute(primitive, "NORMAL", positions.size(), 0);
        const std::vector<Vec3> colors = attribute(primitive, "COLOR_0", positions.size(), 1);
        const std::vector<Vec3> places =
            attribute(primitive, fmt::format("TEXCOORD_{}", texture.texCoord), positions.size(), 0);
        const std::vector<std::uint32_t> corners = cornersOf(primitive, positions.size());
        requireTriangles(std::max(mesh_.indices.size() + corners.size(), mesh_.vertices.size() + positions.size()) / 3);

        PropMesh::Part& part = mesh_.parts.emplace_back(PropMesh::Part{mesh_.indices.size(), corners.size()});
        if (const auto image =
                images_.find(texture.index >= 0 ? itemOf(model_.textures, "textures", texture.index).source : -1);
            image != images_.end()) {
            part.image = image->second;
        }
        part.material = validText(material.name);
        part.opacity = opacityOf(material);
        part.isCutOut = material.alphaMode == "MASK";
        // An emissive texture would say where it glows, and is not read.
        part.glow = material.emissiveTexture.index < 0 && !material.emissiveFactor.empty()
                        ? static_cast<float>(std::ranges::max(material.emissiveFactor))
                        : 0;
        std::ranges::transform(corners, std::back_inserter(mesh_.indices),
                               [&](std::uint32_t corner) { return mesh_.vertices.size() + corner; });
        const Mat3 onImage = imageTransformOf(texture);
        const Mat3 forNormals = transpose(inverse(Mat3(transform)));
        for (std::size_t index = 0; index < positions.size(); ++index) {
            const Vec3 position(transform * glm::dvec4(positions[index], 1));
            if (!(length(position) < limits::maxFigure)) {
                refuseAsDamaged("accessors", primitive.attributes.at("POSITION"));
            }
            mesh_.bounds.include(position);
            mesh_.vertices.push_back({position, directionOr(forNormals * normals[index], Vec3(0)),
                                      onImage * Vec3(places[index].x, places[index].y, 1),
                                      colors[index] * (base.size() >= 3 ? glm::make_vec3(base.data()) : Vec3(1))});
        }
    }

    const tinygltf::Model& model_;
    const Images& images_;
    PropMesh mesh_;
};

struct GltfImages {
    Images decoded;
    std::map<int, std::string> faults;
};

bool takeImage(tinygltf::Image* /*image*/, int index, std::string* /*error*/, std::string* /*warning*/, int /*width*/,
               int /*height*/, const unsigned char* bytes, int size, void* to) {
    GltfImages& images = *static_cast<GltfImages*>(to);
    if (Result<Image> decoded = decodeImage({reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)})) {
        images.decoded[index] = std::make_shared<Image>(std::move(*decoded));
    } else {
        images.faults[index] = decoded.error().cause;
    }
    return true;
}

bool takeCompanion(std::vector<unsigned char>* out, std::string* error, const std::string& name, void* folder) {
    const Result<std::string> bytes = readCompanion(*static_cast<const std::filesystem::path*>(folder), name);
    if (bytes) {
        out->assign(bytes->begin(), bytes->end());
    } else if (error != nullptr) {
        *error = bytes.error().cause;
    }
    return bytes.has_value();
}

/// Finds what the library would report without a place, or would follow down without a limit.
void checkGltfText(std::string_view text) {
    const Json json = parseJson(text);
    const Field root(json);
    Record(root).forEachItem("extensionsRequired", [](const Field& name) {
        if (name.text() == "KHR_draco_mesh_compression" || name.text().ends_with("_meshopt_compression")) {
            name.refuse(Text::tr("compressed meshes cannot be read; export the model without {0}", name.text()));
        }
    });
}

} // namespace

PropMesh parseGltf(std::string_view bytes, const std::filesystem::path& folder, std::vector<std::string>& warnings) {
    tinygltf::TinyGLTF reader;
    tinygltf::Model model;
    GltfImages images;
    std::string error;
    std::string warning;
    std::filesystem::path base = folder;
    reader.SetImageLoader(takeImage, &images);
    reader.SetFsCallbacks({[](const std::string&, void*) { return true; },
                           [](const std::string& name, void*) { return name; }, takeCompanion, nullptr, &base});
    bool isRead = false;
    if (bytes.starts_with("glTF")) {
        ByteCursor header(bytes);
        header.take(8);
        ByteCursor(bytes).take(header.little(4));
        const std::size_t textLength = header.little(4);
        header.take(4);
        checkGltfText(header.take(textLength));
        isRead = reader.LoadBinaryFromMemory(&model, &error, &warning,
                                             reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    } else {
        const std::string text = decodeText(std::string(bytes));
        checkGltfText(text);
        isRead = reader.LoadASCIIFromString(&model, &error, &warning, text.data(), text.size(), "");
    }
    if (!isRead) {
        throw ReadError("", Text::tr("this cannot be read as glTF: {0}", validText(trimmed(error).substr(0, 300))));
    }
    for (int index = 0; index < std::ssize(model.images); ++index) {
        if (!images.decoded.contains(index)) {
            images.faults.try_emplace(index, Text::tr("there is no such file beside the model"));
            const tinygltf::Image& image = model.images[index];
            warnings.push_back(Text::tr("the texture {0} is left out: {1}",
                                        quote(image.uri.empty() ? image.name : image.uri), images.faults[index]));
        }
    }
    return PropFlattener(model, images.decoded).run();
}

Result<PropMesh> loadPropMesh(const std::filesystem::path& path) {
    return readFile(path).and_then([&](const std::string& bytes) {
        std::vector<std::string> warnings;
        return catchReadError(path, [&] { return parseGltf(bytes, path.parent_path(), warnings); });
    });
}

} // namespace corbel
