#include "engine/io/formats/assets/gltf/gltf_look.h"

#include "engine/io/formats/importing/import_job.h"
#include "engine/math/trigonometry.h"

namespace corbel {
namespace {

Mat3 imageTransformOf(const GltfItem& transform) {
    const auto [sine, cosine] = sineCosine(std::clamp(transform["rotation"].number(0), -1e3, 1e3));
    const glm::dvec2 scale = transform["scale"].vector(glm::dvec2(1));
    return {Vec3(cosine, -sine, 0) * scale.x, Vec3(sine, cosine, 0) * scale.y,
            Vec3(transform["offset"].vector(glm::dvec2(0)), 1)};
}

PropMesh::Wrap wrapOf(const GltfItem& code) {
    constexpr std::size_t clampToEdge = 33071;
    constexpr std::size_t mirroredRepeat = 33648;
    if (code.count(0) == mirroredRepeat) {
        return PropMesh::Wrap::Mirror;
    }
    return code.count(0) == clampToEdge ? PropMesh::Wrap::Clamp : PropMesh::Wrap::Repeat;
}

std::shared_ptr<const Image> imageOf(const GltfItem& texture, const GltfItem& root, GltfBuffers& buffers,
                                     ModelImages& images) {
    // One that has no source of its own is in a format that needs an extension.
    GltfItem source = texture["source"];
    for (const char* name : {"EXT_texture_webp", "KHR_texture_basisu", "EXT_texture_avif"}) {
        source = source ? source : texture.extension(name)["source"];
    }
    if (!source) {
        return nullptr;
    }
    const GltfItem image = root["images"].at(source);
    const std::string_view uri = image["uri"].text();
    return images.named(uri.empty() || uri.starts_with("data:") ? image.place() : std::string(uri), [&] {
        return uri.empty() ? Result<std::string>(buffers.view(image["bufferView"])) : buffers.fetch(uri);
    });
}

float glowOf(const GltfItem& material) {
    // An emissive texture would say where it glows, and is not read.
    const Vec3 emission = material["emissiveTexture"] ? Vec3(0) : material["emissiveFactor"].vector(Vec3(0));
    const double strength = material.extension("KHR_materials_emissive_strength")["emissiveStrength"].number(1);
    return static_cast<float>(std::clamp(emission[largestAxis(emission)] * strength, 0.0, limits::glow));
}

} // namespace

GltfLook lookOf(const GltfItem& material, const GltfItem& root, GltfBuffers& buffers, ModelImages& images) {
    const GltfItem glossy = material.extension("KHR_materials_pbrSpecularGlossiness");
    const GltfItem metallic = material["pbrMetallicRoughness"];
    GltfLook look{.color = (glossy ? glossy["diffuseFactor"] : metallic["baseColorFactor"]).vector(glm::dvec4(1))};
    PropMesh::Part& part = look.part;
    if (const GltfItem use = glossy ? glossy["diffuseTexture"] : metallic["baseColorTexture"]) {
        const GltfItem texture = root["textures"].at(use["index"]);
        const GltfItem sampler = texture["sampler"] ? root["samplers"].at(texture["sampler"]) : GltfItem();
        const GltfItem transform = use.extension("KHR_texture_transform");
        part.image = imageOf(texture, root, buffers, images);
        part.wraps = {wrapOf(sampler["wrapS"]), wrapOf(sampler["wrapT"])};
        look.textureSet = transform["texCoord"].count(use["texCoord"].count(0));
        look.onImage = imageTransformOf(transform);
    }
    const double transmission = material.extension("KHR_materials_transmission")["transmissionFactor"].number(0);
    const auto mode =
        findName(material["alphaMode"].text(), std::array<std::string_view, 3>{"opaque", "mask", "blend"});
    part.alpha = static_cast<PropMesh::Alpha>(mode.value_or(0));
    part.cutoff = static_cast<float>(material["alphaCutoff"].number(0.5));
    part.opacity = static_cast<float>(std::clamp(1 - transmission, 0.0, 1.0));
    part.glow = glowOf(material);
    part.isDoubleSided = material["doubleSided"].flag(false);
    part.material = validText(material["name"].text());
    return look;
}

} // namespace corbel
