#include "engine/io/formats/gltf/gltf_builder.h"

#include "engine/core/hash.h"
#include "engine/core/nature.h"
#include "engine/core/text.h"

#include "engine/io/base/files.h"
#include "engine/io/formats/gltf/gltf_value.h"
#include "engine/io/native/png_writer.h"
#include "engine/looks/images.h"

#include <tiny_gltf.h>

#include <set>
#include <sstream>

namespace corbel {
namespace {

constexpr int noTarget = 0;

float secondsAt(double frame) {
    return static_cast<float>(frame * frameTime);
}

/// Godot cannot invert a scale of zero.
constexpr float hiddenScale = 1e-5F;

/// Sets how much of its own colour it gives off, and how much is seen through it.
void setGlowAndOpacity(double glow, double opacity, tinygltf::Material& material) {
    if (glow > 0) {
        material.emissiveTexture.index = material.pbrMetallicRoughness.baseColorTexture.index;
    }
    material.emissiveFactor.assign(3, std::min(glow, 1.0));
    if (glow > 1) {
        material.extensions["KHR_materials_emissive_strength"] = gltfValueOf({{"emissiveStrength", glow}});
    }
    if (opacity < 1) {
        material.alphaMode = "BLEND";
        material.pbrMetallicRoughness.baseColorFactor = {1, 1, 1, opacity};
    }
}

std::uint64_t digestOf(const Surfaces& surfaces) {
    Hasher hasher;
    const auto addAll = [&](const auto& items) {
        const std::span bytes = std::as_bytes(std::span(items));
        hasher.add(std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
    };
    for (const auto& [material, surface] : surfaces) {
        hasher.add(material);
        addAll(surface.positions);
        addAll(surface.normals);
        addAll(surface.patternPlaces);
        addAll(surface.colors);
        addAll(surface.indices);
    }
    return hasher.value();
}

} // namespace

GltfBuilder::GltfBuilder(MaterialTable materials, std::string animationName, int frames)
    : materials_(std::move(materials)), animationName_(std::move(animationName)), frames_(frames),
      model_(std::make_unique<tinygltf::Model>()) {
    model_->asset.generator = "Corbel";
    model_->scenes.resize(1);
    model_->defaultScene = 0;
}

GltfBuilder::~GltfBuilder() = default;

int GltfBuilder::addView(std::span<const std::byte> bytes, int target) {
    model_->buffers.resize(1);
    std::vector<unsigned char>& data = model_->buffers[0].data;
    tinygltf::BufferView& view = model_->bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    data.resize(data.size() + (bytes.size() + 3) / 4 * 4);
    std::memcpy(&data[view.byteOffset], bytes.data(), bytes.size());
    return static_cast<int>(model_->bufferViews.size()) - 1;
}

template <class Item>
int GltfBuilder::addAccessor(const std::vector<Item>& items, int target) {
    constexpr std::array types{TINYGLTF_TYPE_SCALAR, TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4};
    tinygltf::Accessor& accessor = model_->accessors.emplace_back();
    accessor.bufferView = addView(std::as_bytes(std::span(items)), target);
    accessor.count = items.size();
    if constexpr (std::is_integral_v<Item>) {
        accessor.type = TINYGLTF_TYPE_SCALAR;
        accessor.componentType =
            sizeof(Item) == 2 ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT : TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    } else {
        constexpr std::size_t bytes = sizeof(Item);
        accessor.type = types[bytes / sizeof(float) - 1];
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    }
    if constexpr (std::is_same_v<Item, float>) {
        accessor.minValues = {items.front()};
        accessor.maxValues = {items.back()};
    } else if constexpr (std::is_same_v<Item, Vec3f>) {
        Box bounds;
        std::ranges::for_each(items, [&](const Vec3& point) { bounds.include(point); });
        accessor.minValues = {bounds.min.x, bounds.min.y, bounds.min.z};
        accessor.maxValues = {bounds.max.x, bounds.max.y, bounds.max.z};
    }
    return static_cast<int>(model_->accessors.size()) - 1;
}

int GltfBuilder::addTexture(const std::string& name, std::string_view imageFile) {
    model_->textures.emplace_back().source = static_cast<int>(model_->images.size());
    tinygltf::Image& image = model_->images.emplace_back();
    image.name = name;
    image.mimeType = imageFile.starts_with("\x89PNG") ? "image/png" : "image/jpeg";
    image.bufferView = addView(std::as_bytes(std::span(imageFile)), noTarget);
    return static_cast<int>(model_->textures.size()) - 1;
}

std::string GltfBuilder::imageFileOf(const Material& material) {
    if (!material.look.texture.empty()) {
        const Result<std::string> file = readFile(material.look.texture);
        const Result<Image> image = file.and_then(decodeImage);
        if (image) {
            return *file;
        }
        warnings_.push_back({"", material.look.texture, Text::tr("{0}; it is left out", image.error().cause)});
    }
    const Image pattern = patternImage(material.look);
    return colorPng(pattern.width, pattern.height, pattern.pixels);
}

int GltfBuilder::materialFor(MaterialId id) {
    const auto [number, isNew] = materialNumbers_.try_emplace(id, model_->materials.size());
    if (!isNew) {
        return number->second;
    }
    tinygltf::Material& material = model_->materials.emplace_back();
    material.name = id == ground ? "ground" : materials_[id].name;
    material.pbrMetallicRoughness.metallicFactor = id == ground ? 0 : materials_[id].look.metal;
    material.pbrMetallicRoughness.roughnessFactor = id == ground ? 0.95 : materials_[id].look.roughness;
    if (id != ground) {
        material.pbrMetallicRoughness.baseColorTexture.index = addTexture(material.name, imageFileOf(materials_[id]));
        setGlowAndOpacity(materials_[id].look.glow, materials_[id].look.opacity, material);
    }
    return number->second;
}

int GltfBuilder::addPropMaterial(const PropMesh::Part& part) {
    tinygltf::Material& material = model_->materials.emplace_back();
    material.name = part.material;
    material.pbrMetallicRoughness.metallicFactor = 0;
    material.alphaMode = std::array{"OPAQUE", "MASK", "BLEND"}[static_cast<int>(part.alpha)];
    material.alphaCutoff =
        part.alpha == PropMesh::Alpha::Mask && part.opacity == 1 ? part.cutoff : material.alphaCutoff;
    material.doubleSided = part.isDoubleSided;
    if (part.image) {
        material.pbrMetallicRoughness.baseColorTexture.index =
            addTexture(part.material, colorPng(part.image->width, part.image->height, part.image->pixels));
        constexpr std::array wraps{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                                   TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
        model_->textures.back().sampler = static_cast<int>(model_->samplers.size());
        tinygltf::Sampler& sampler = model_->samplers.emplace_back();
        sampler.wrapS = wraps[static_cast<int>(part.wraps[0])];
        sampler.wrapT = wraps[static_cast<int>(part.wraps[1])];
    }
    setGlowAndOpacity(part.glow, part.shownOpacity(), material);
    return static_cast<int>(model_->materials.size()) - 1;
}

int GltfBuilder::addNode(const std::string& name, const Pose& pose, std::optional<int> parent) {
    const int number = static_cast<int>(model_->nodes.size());
    (parent ? model_->nodes[*parent].children : model_->scenes[0].nodes).push_back(number);
    tinygltf::Node& node = model_->nodes.emplace_back();
    node.name = name;
    node.translation = {pose.position.x, pose.position.y, pose.position.z};
    const Quat turn = normalize(pose.rotation);
    node.rotation = {turn.x, turn.y, turn.z, turn.w};
    node.scale.assign(3, 1);
    return number;
}

int GltfBuilder::addIndices(const Surface& surface) {
    // glTF reserves the highest value of an index's type.
    if (surface.positions.size() >= std::numeric_limits<std::uint16_t>::max()) {
        return addAccessor(surface.indices, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    }
    return addAccessor(std::vector<std::uint16_t>(surface.indices.begin(), surface.indices.end()),
                       TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
}

int GltfBuilder::meshFor(const Surfaces& surfaces, const std::string& name) {
    const auto [number, isNew] = meshNumbers_.try_emplace(digestOf(surfaces), -1);
    if (!isNew) {
        return number->second;
    }
    tinygltf::Mesh mesh;
    mesh.name = name;
    for (const auto& [material, surface] : surfaces) {
        if (surface.indices.empty()) {
            continue;
        }
        tinygltf::Primitive& primitive = mesh.primitives.emplace_back();
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.material = materialFor(material);
        primitive.indices = addIndices(surface);
        primitive.attributes["POSITION"] = addAccessor(surface.positions, TINYGLTF_TARGET_ARRAY_BUFFER);
        primitive.attributes["NORMAL"] = addAccessor(surface.normals, TINYGLTF_TARGET_ARRAY_BUFFER);
        if (material == ground) {
            primitive.attributes["COLOR_0"] = addAccessor(surface.colors, TINYGLTF_TARGET_ARRAY_BUFFER);
        } else {
            primitive.attributes["TEXCOORD_0"] = addAccessor(surface.patternPlaces, TINYGLTF_TARGET_ARRAY_BUFFER);
        }
    }
    if (!mesh.primitives.empty()) {
        number->second = static_cast<int>(model_->meshes.size());
        model_->meshes.push_back(std::move(mesh));
    }
    return number->second;
}

void GltfBuilder::setMesh(int node, const Surfaces& surfaces) {
    model_->nodes[node].mesh = meshFor(surfaces, model_->nodes[node].name);
}

void GltfBuilder::setMesh(int node, const BlockSurfaces& surfaces) {
    setMesh(node, surfaces.merged);
    for (const BlockSurfaces::Instances& instances : surfaces.repeated) {
        const int mesh = meshFor(instances.surfaces, "Block");
        for (const Vec3& place : instances.places) {
            model_->nodes[node].children.push_back(static_cast<int>(model_->nodes.size()));
            tinygltf::Node& child = model_->nodes.emplace_back();
            child.translation = {place.x, place.y, place.z};
            child.mesh = mesh;
        }
    }
}

void GltfBuilder::setMesh(int node, const std::shared_ptr<const PropMesh>& prop) {
    const auto [number, isNew] = propNumbers_.try_emplace(prop, model_->meshes.size());
    model_->nodes[node].mesh = number->second;
    if (!isNew) {
        return;
    }
    Surface all;
    std::vector<glm::vec4> colors;
    for (const PropMesh::Vertex& vertex : prop->vertices) {
        all.positions.push_back(vertex.position);
        all.normals.emplace_back(directionOr(vertex.normal, upward));
        all.patternPlaces.push_back(vertex.onImage);
        colors.push_back(clamp(glm::vec4(vertex.color, vertex.alpha), 0.0F, 1.0F));
    }
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.attributes = {{"POSITION", addAccessor(all.positions, TINYGLTF_TARGET_ARRAY_BUFFER)},
                            {"NORMAL", addAccessor(all.normals, TINYGLTF_TARGET_ARRAY_BUFFER)},
                            {"TEXCOORD_0", addAccessor(all.patternPlaces, TINYGLTF_TARGET_ARRAY_BUFFER)},
                            {"COLOR_0", addAccessor(colors, TINYGLTF_TARGET_ARRAY_BUFFER)}};
    model_->meshes.emplace_back();
    for (const PropMesh::Part& part : prop->parts) {
        if (const std::span indices = std::span(prop->indices).subspan(part.firstIndex, part.indexCount);
            !indices.empty()) {
            all.indices.assign(indices.begin(), indices.end());
            primitive.indices = addIndices(all);
            primitive.material = addPropMaterial(part);
            model_->meshes.back().primitives.push_back(primitive);
        }
    }
}

int GltfBuilder::meshOf(int node) const {
    return model_->nodes[node].mesh;
}

void GltfBuilder::moveMeshToChild(int node) {
    if (const int mesh = std::exchange(model_->nodes[node].mesh, -1); mesh >= 0) {
        const int child = addNode("Mesh", {}, node);
        model_->nodes[child].mesh = mesh;
    }
}

void GltfBuilder::setScale(int node, const Vec3& scale) {
    model_->nodes[node].scale = {scale.x, scale.y, scale.z};
}

void GltfBuilder::setExtras(int node, const Json& extras) {
    model_->nodes[node].extras = gltfValueOf(extras);
}

void GltfBuilder::extend(int node, const std::string& extension, const std::string& field, const Json& value) {
    objectIn(model_->nodes[node].extensions, extension)[field] = gltfValueOf(value);
}

int GltfBuilder::listed(const std::string& extension, const std::string& list, const Json& item) {
    std::map<std::string, int>& known = lists_[{extension, list}];
    const auto [number, isNew] = known.try_emplace(item.dump(), known.size());
    if (isNew) {
        objectIn(model_->extensions, extension)
            .try_emplace(list, tinygltf::Value::Array())
            .first->second.Get<tinygltf::Value::Array>()
            .push_back(gltfValueOf(item));
    }
    return number->second;
}

template <class Value>
void GltfBuilder::addChannel(int node, const char* path, const char* interpolation, const std::vector<float>& times,
                             const std::vector<Value>& values) {
    model_->animations.resize(1);
    tinygltf::Animation& animation = model_->animations[0];
    animation.name = animationName_;
    tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
    channel.sampler = static_cast<int>(animation.samplers.size());
    channel.target_node = node;
    channel.target_path = path;
    tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
    sampler.interpolation = interpolation;
    sampler.input = addAccessor(times, noTarget);
    sampler.output = addAccessor(values, noTarget);
}

void GltfBuilder::showDuring(int node, const Lifetime& life) {
    if (life == Lifetime()) {
        return;
    }
    std::vector<float> times{0};
    std::vector<Vec3f> scales{Vec3f(life.from == 0 ? 1 : hiddenScale)};
    model_->nodes[node].scale.assign(3, scales[0].x);
    for (const int frame : {life.from, life.until}) {
        // A little early, so that rounding cannot make it a frame late. The key before it serves importers that blend
        // all keys.
        if (frame > 0 && frame <= frames_) {
            times.insert(times.end(), {secondsAt(frame - 0.5), secondsAt(frame - 0.25)});
            scales.insert(scales.end(), {scales.back(), Vec3f(scales.back().x == 1 ? hiddenScale : 1)});
        }
    }
    times.push_back(secondsAt(frames_));
    scales.push_back(scales.back());
    addChannel(node, "scale", "STEP", times, scales);
}

void GltfBuilder::move(int node, const std::vector<std::pair<int, Pose>>& poses) {
    std::vector<float> times;
    std::vector<Vec3f> places;
    std::vector<glm::vec4> turns;
    for (const auto& [frame, pose] : poses) {
        const glm::vec4 turn = normalize(glm::vec4(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w));
        times.push_back(secondsAt(frame));
        places.emplace_back(pose.position);
        turns.push_back(!turns.empty() && dot(turns.back(), turn) < 0 ? -turn : turn);
    }
    if (poses.size() > 1) {
        addChannel(node, "translation", "LINEAR", times, places);
        addChannel(node, "rotation", "LINEAR", times, turns);
    }
}

Result<std::string> GltfBuilder::finish() {
    constexpr std::size_t maxBytes = std::size_t{3} << 30;
    if (model_->nodes.empty()) {
        return failure("", Text::tr("there is nothing to export"));
    }
    if (!model_->buffers.empty() && model_->buffers[0].data.size() > maxBytes) {
        return failure("",
                       Text::tr("the file would be too large for glTF; export less terrain, or a shorter scenario"));
    }
    std::set<std::string> used;
    const auto note = [&](const auto& part) {
        std::ranges::for_each(part.extensions, [&](const auto& extension) { used.insert(extension.first); });
    };
    note(*model_);
    std::ranges::for_each(model_->nodes, note);
    std::ranges::for_each(model_->materials, note);
    model_->extensionsUsed.assign(used.begin(), used.end());
    std::ostringstream bytes;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(model_.get(), bytes, false, true);
    return std::move(bytes).str();
}

} // namespace corbel
