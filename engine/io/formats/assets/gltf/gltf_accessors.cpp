#include "engine/io/formats/assets/gltf/gltf_accessors.h"

#include "engine/io/formats/importing/helper_call.h"
#include "engine/io/formats/importing/import_job.h"

namespace corbel {
namespace {

constexpr std::string_view dracoExtension = "KHR_draco_mesh_compression";

struct ComponentType {
    std::size_t bytes;
    float most; ///< that stands for 1 where it is normalised
    float (*read)(const char*);

    template <class Number>
    static ComponentType of() {
        return {sizeof(Number), std::is_integral_v<Number> ? static_cast<float>(std::numeric_limits<Number>::max()) : 1,
                [](const char* at) {
                    Number number{};
                    std::memcpy(&number, at, sizeof(number));
                    return static_cast<float>(number);
                }};
    }

    void normalize(GltfElements& elements) const {
        std::ranges::for_each(elements.values, [&](float& value) { value = std::max(value / most, -1.0F); });
    }
};

ComponentType componentTypeOf(const GltfItem& code) {
    switch (code.count()) {
    case 5120:
        return ComponentType::of<std::int8_t>();
    case 5121:
        return ComponentType::of<std::uint8_t>();
    case 5122:
        return ComponentType::of<std::int16_t>();
    case 5123:
        return ComponentType::of<std::uint16_t>();
    case 5125:
        // A float holds every index up to 16 million, which is past the limit.
        return ComponentType::of<std::uint32_t>();
    case 5126:
        return ComponentType::of<float>();
    default:
        code.refuse();
    }
}

std::size_t widthOf(const GltfItem& type) {
    const std::map<std::string_view, std::size_t> widths{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    if (!widths.contains(type.text())) {
        type.refuse();
    }
    return widths.at(type.text());
}

} // namespace

GltfAccessors::GltfAccessors(GltfItem root, GltfBuffers& buffers) : root_(std::move(root)), buffers_(buffers) {
    unpackDraco();
}

void GltfAccessors::unpackDraco() {
    helper::Writer request;
    std::vector<std::size_t> views;
    for (const GltfItem& mesh : root_["meshes"].items()) {
        for (const GltfItem& primitive : mesh["primitives"].items()) {
            const GltfItem view = primitive.extension(dracoExtension)["bufferView"];
            if (view && dracoMeshes_.try_emplace(view.count()).second) {
                views.push_back(view.count());
                buffers_.reserve(buffers_.view(view).size());
                request.putList(buffers_.view(view));
            }
        }
    }
    const std::string bytes = views.empty() ? "" : callHelper("corbel-draco", request, "Draco");
    buffers_.reserve(bytes.size());
    helper::Reader reply{bytes};
    for (const std::size_t view : views) {
        const std::vector<std::uint32_t> indices = reply.takeList<std::uint32_t>();
        dracoMeshes_[view].indices.values.assign(indices.begin(), indices.end());
        for (auto left = reply.take<std::int32_t>(); left > 0; --left) {
            GltfElements& elements = dracoMeshes_[view].attributes[reply.take<std::uint32_t>()];
            elements.width = std::max<std::size_t>(reply.take<std::uint8_t>(), 1);
            elements.values = reply.takeList<float>();
        }
    }
}

void GltfAccessors::readInto(GltfElements& elements, const GltfItem& place, const GltfItem& componentType,
                             bool isNormalized) {
    const ComponentType type = componentTypeOf(componentType);
    const std::string_view bytes = buffers_.view(place["bufferView"]);
    const std::size_t size = type.bytes * elements.width;
    const std::size_t stride = std::max(root_["bufferViews"].at(place["bufferView"])["byteStride"].count(0), size);
    const std::size_t start = place["byteOffset"].count(0);
    if (elements.size() > 0 && start + (elements.size() - 1) * stride + size > bytes.size()) {
        place.refuse();
    }
    for (std::size_t index = 0; index < elements.size(); ++index) {
        for (std::size_t component = 0; component < elements.width; ++component) {
            elements.values[index * elements.width + component] =
                type.read(&bytes[start + index * stride + component * type.bytes]);
        }
    }
    if (isNormalized) {
        type.normalize(elements);
    }
}

GltfElements GltfAccessors::read(const GltfItem& accessor) {
    const auto zeros = [&](const GltfItem& counted, std::size_t width) {
        const std::size_t count = counted["count"].count();
        requireTriangles(count / 3);
        buffers_.reserve(count * width * sizeof(float));
        return GltfElements{width, std::vector<float>(count * width)};
    };
    const bool isNormalized = accessor["normalized"].flag(false);
    GltfElements elements = zeros(accessor, widthOf(accessor["type"]));
    if (accessor["bufferView"]) {
        readInto(elements, accessor, accessor["componentType"], isNormalized);
    }
    if (const GltfItem sparse = accessor["sparse"]) {
        GltfElements places = zeros(sparse, 1);
        GltfElements values = zeros(sparse, elements.width);
        readInto(places, sparse["indices"], sparse["indices"]["componentType"], false);
        readInto(values, sparse["values"], accessor["componentType"], isNormalized);
        for (std::size_t index = 0; index < places.size(); ++index) {
            const double place = places.values[index];
            if (!(place >= 0) || place >= static_cast<double>(elements.size())) {
                sparse.refuse();
            }
            std::copy_n(&values.values[index * elements.width], elements.width,
                        &elements.values[static_cast<std::size_t>(place) * elements.width]);
        }
    }
    return elements;
}

const GltfElements& GltfAccessors::operator[](const GltfItem& index) {
    const GltfItem accessor = index ? root_["accessors"].at(index) : GltfItem();
    const auto [known, isNew] = known_.try_emplace(accessor.place());
    if (isNew && accessor) {
        known->second = read(accessor);
    }
    return known->second;
}

const GltfElements& GltfAccessors::attribute(const GltfItem& primitive, std::string_view name) {
    const GltfItem draco = primitive.extension(dracoExtension);
    const GltfItem id = draco["attributes"][name];
    if (!id) {
        return (*this)[primitive["attributes"][name]];
    }
    const auto [known, isNew] = known_.try_emplace(id.place());
    if (isNew) {
        const std::map<std::size_t, GltfElements>& all = dracoMeshes_[draco["bufferView"].count()].attributes;
        if (!all.contains(id.count())) {
            id.refuse();
        }
        buffers_.reserve(all.at(id.count()).values.size() * sizeof(float));
        known->second = all.at(id.count());
        if (const GltfItem accessor = root_["accessors"].at(primitive["attributes"][name]);
            accessor["normalized"].flag(false)) {
            componentTypeOf(accessor["componentType"]).normalize(known->second);
        }
    }
    return known->second;
}

const GltfElements* GltfAccessors::indices(const GltfItem& primitive) {
    if (const GltfItem draco = primitive.extension(dracoExtension)) {
        return &dracoMeshes_[draco["bufferView"].count()].indices;
    }
    return primitive["indices"] ? &(*this)[primitive["indices"]] : nullptr;
}

} // namespace corbel
