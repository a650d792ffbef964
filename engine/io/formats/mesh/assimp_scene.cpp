#include "engine/io/formats/mesh/assimp_scene.h"

#include "engine/io/formats/assets/mesh_assembler.h"
#include "engine/io/formats/assets/model_files.h"
#include "engine/io/formats/importing/helper_call.h"
#include "engine/math/trigonometry.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace corbel {
namespace {

SceneLook takeLook(helper::Reader& scene, ModelImages& images,
                   const std::map<std::string, SceneLook, std::less<>>* ownLooks) {
    const std::string_view name = scene.takeText();
    const auto given = scene.take<helper::Look>();
    const std::string texture(scene.takeText());
    const std::string_view embedded = scene.takeText();
    if (ownLooks != nullptr) {
        const auto own = ownLooks->find(name);
        return own != ownLooks->end() ? own->second : SceneLook();
    }
    if (given.isDefault) {
        return {};
    }
    SceneLook look;
    PropMesh::Part& part = look.part;
    part.material = validText(name);
    part.image =
        embedded.empty() ? images.named(texture) : images.named(texture, [&] { return std::string(embedded); });
    part.glow = given.glow > 0 ? given.glow : 0;
    // Exporters disagree on whether 0 means clear or solid, and none models what cannot be seen.
    part.opacity = given.opacity > 0 && given.opacity < 1 && !given.isCutOut ? given.opacity : 1;
    part.alpha = given.isCutOut ? PropMesh::Alpha::Mask : PropMesh::Alpha::Opaque;
    std::ranges::transform(given.wraps, part.wraps.begin(),
                           [](std::uint8_t wrap) { return static_cast<PropMesh::Wrap>(wrap % 3); });
    look.color = part.image ? Vec3f(1) : glm::make_vec3(given.color.data());
    const auto& [across, up, width, height, turn] = given.placement;
    const auto [sine, cosine] = sineCosine(std::abs(turn) < 1e3 ? turn : 0);
    const glm::dmat2 turning(cosine, sine, -sine, cosine);
    const glm::dvec2 offset = glm::dvec2(across, up) + 0.5 - turning * glm::dvec2(0.5);
    look.onImage = {Vec3(turning[0] * double{width}, 0), Vec3(turning[1] * double{height}, 0), Vec3(offset, 1)};
    return look;
}

void takeMesh(helper::Reader& scene, std::span<const SceneLook> looks, MeshAssembler& assembler) {
    const auto number = scene.take<std::uint32_t>();
    const std::vector<helper::Corner> corners = scene.takeList<helper::Corner>();
    const std::vector<std::uint32_t> sizes = scene.takeList<std::uint32_t>();
    std::vector<std::uint32_t> indices = scene.takeList<std::uint32_t>();
    if (number >= looks.size() ||
        std::ranges::any_of(indices, [&](std::uint32_t index) { return index >= corners.size(); })) {
        throw ReadError("", Text::tr("a face names a vertex or a material that the file does not have"));
    }
    std::vector<std::uint32_t> numbers(corners.size());
    std::ranges::transform(corners, numbers.begin(), [&](const helper::Corner& corner) {
        const Vec3 place = looks[number].onImage * Vec3(corner.onImage[0], corner.onImage[1], 1);
        return assembler.addVertex(
            glm::make_vec3(corner.position.data()),
            {.onImage{place.x, 1 - place.y},
             .color = glm::convertSRGBToLinear(looks[number].color * glm::make_vec3(corner.color.data()))});
    });
    std::ranges::transform(indices, indices.begin(), [&](std::uint32_t index) { return numbers[index]; });
    std::span<const std::uint32_t> rest = indices;
    for (const std::uint32_t size : sizes) {
        const std::span face = rest.first(std::min<std::size_t>(size, rest.size()));
        assembler.addPolygon(number, face);
        rest = rest.subspan(face.size());
    }
}

} // namespace

std::string readWithAssimp(std::string_view bytes, std::string_view kind, std::string_view format,
                           const Progress* progress) {
    return callHelper("corbel-scene", helper::Writer().putList(kind).putList(bytes), format, progress);
}

MeshFile meshOfScene(std::string_view scene, const std::filesystem::path& folder,
                     const std::map<std::string, SceneLook, std::less<>>* ownLooks) {
    helper::Reader reader{scene};
    const auto axes = reader.take<helper::Axes>();
    MeshFile file{.up = axes == helper::Axes::MetresZUp ? UpAxis::Z : UpAxis::Y,
                  .statesAxes = axes != helper::Axes::Unstated};
    ModelImages images(folder, file.warnings);
    MeshAssembler assembler;
    std::vector<SceneLook> looks;
    for (auto left = reader.take<std::uint32_t>(); left > 0 && !reader.rest.empty(); --left) {
        assembler.addLook(looks.emplace_back(takeLook(reader, images, ownLooks)).part);
    }
    while (!reader.rest.empty()) {
        takeMesh(reader, looks, assembler);
    }
    file.mesh = std::move(assembler).finish();
    return file;
}

} // namespace corbel
