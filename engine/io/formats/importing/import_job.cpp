#include "engine/io/formats/importing/import_job.h"

#include "engine/io/formats/importing/material_names.h"
#include "engine/io/json/json_text.h"

#include <nlohmann/json.hpp>

namespace corbel {

std::string validText(std::string_view text) {
    return Json::parse(jsonText(text));
}

void requireTriangles(std::size_t count) {
    if (count > limits::meshTriangles) {
        throw ReadError("", Text::tr("the mesh is over the limit of {0} triangles", limits::meshTriangles));
    }
}

std::string ImportJob::name() const {
    return validText(path.stem().string());
}

std::uint8_t ImportJob::coarseSide(double usualSize) const {
    if (options.size.value_or(usualSize) < cellSize) {
        throw ReadError("--size", Text::tr("blocks of under 0.5 m are only for meshes"));
    }
    return static_cast<std::uint8_t>(options.size.value_or(usualSize) / cellSize);
}

std::optional<MaterialId> MaterialChooser::choose(std::vector<std::string> names,
                                                  const std::optional<Material>& proposal) {
    if (proposal) {
        names.push_back(proposal->name);
    }
    imported_.names.insert(names.begin(), names.end());
    const MaterialRule* rule = options_.map.ruleFor(names);
    const std::optional<Material> material = rule != nullptr ? rule->appliedTo(proposal) : proposal;
    if (!material) {
        return std::nullopt;
    }
    // Once the table is full, the built-in one has to do.
    const MaterialId id = imported_.level.materials.adopt(*material).value_or(material->like);
    imported_.materials[names.back()] = id;
    return id;
}

Material MaterialChooser::materialOf(std::uint32_t color, double opacity, double glow, const std::string& name) const {
    // Glass that is wholly clear could not be found again in the view.
    constexpr double clearest = 0.15;
    const std::optional<Material> named = options_.likesByName ? materialByName(name) : std::nullopt;
    const MaterialId like = named ? named->like : options_.like.value_or(Bricks);
    Material material = builtInMaterial(opacity < 1 ? MaterialId{Glass} : like);
    material.name += fmt::format("{}-{:06x}", glow > 0 ? "-glowing" : "", color);
    material.look.color = color;
    material.look.glow = std::clamp(glow, 0.0, limits::glow);
    if (opacity < 1) {
        material.look.opacity = std::max(opacity, clearest);
    }
    return material;
}

} // namespace corbel
