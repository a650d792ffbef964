#include "engine/io/formats/ifc/ifc_materials.h"

#include "engine/io/formats/importing/material_names.h"

namespace corbel {
namespace {

/// Among other layers, a thick one of metal is studs or a ribbed deck, and one of wood is joists. Both are mostly air.
Material layerOf(const Material& whole, double thickness) {
    // In metres.
    constexpr double thickestSheet = 0.01;
    constexpr double thickestBoard = 0.08;
    if (whole.physics.isMetal() && thickness > thickestSheet) {
        return materialByName("studs").value();
    }
    Material layer = whole;
    // They are 6 cm wide and 40 cm apart, or thereabouts.
    layer.physics.density *= whole.like == Planks && thickness > thickestBoard ? 0.15 : 1;
    return layer;
}

/// A pane sits in soft gaskets, so it takes no load from its frame until that has racked by some tenths of a per cent.
Material asBuilt(MaterialId like) {
    Material material = builtInMaterial(like);
    material.physics.stiffness = like == Glass ? 0.5 : material.physics.stiffness;
    return material;
}

} // namespace

const std::optional<Material>& IfcMaterials::named(const std::string& name) {
    const auto [found, isNew] = byName_.try_emplace(name);
    if (isNew) {
        found->second = materialByName(name);
    }
    return found->second;
}

std::optional<MaterialId> IfcMaterials::choose(const IfcProduct& element, MaterialId usual) {
    const Material fallback = named(element.typeName).value_or(named(element.name).value_or(builtInMaterial(usual)));
    Material bearing = fallback;
    std::string bearingName;
    double most = -1;
    double mass = 0;
    double depth = 0;
    for (const auto& [name, thickness] : element.layers) {
        const Material whole = named(name).value_or(fallback);
        const Material own = element.layers.size() > 1 ? layerOf(whole, thickness) : whole;
        mass += thickness * own.physics.density;
        depth += thickness;
        // What is lighter than its kind is weaker too. Of several materials that are no layers, a known one counts.
        const double borne = (thickness > 0 ? thickness * own.physics.compression : 1) * (named(name) ? 1 : 0.5) *
                             own.physics.density / builtInMaterial(own.like).physics.density;
        if (borne > most) {
            most = borne;
            bearing = own;
            bearingName = name;
        }
    }
    const bool isLayered = element.layers.size() > 1 && depth > 0;
    Material material = asBuilt(bearing.like);
    material.physics.density =
        std::max(100.0, isLayered ? std::round(mass / depth / 10) * 10 : bearing.physics.density);
    for (const std::string* name : {&element.type, &element.typeName, &std::as_const(bearingName)}) {
        material.name = name->empty() ? material.name : *name;
    }
    material.name = isLayered && !element.layersName.empty() ? element.layersName : material.name;
    const std::vector names{element.type, bearingName};
    if (!named(bearingName) && !named(element.typeName) && !named(element.name) &&
        options_.map.ruleFor(std::array{element.type, bearingName, material.name}) == nullptr) {
        guessed_.insert(fmt::format("{} ({})", quote(material.name), builtInMaterialNames[usual]));
    }
    return chooser_.choose(names, material);
}

std::optional<MaterialId> IfcMaterials::chooseFilling(const IfcProduct& element, MaterialId filling) {
    Material material = asBuilt(filling);
    material.name = filling == Glass ? "glazing" : material.name;
    return chooser_.choose({element.type}, material);
}

std::optional<std::string> IfcMaterials::warning() const {
    if (guessed_.empty()) {
        return std::nullopt;
    }
    return Text::tr("these names do not say what the material is, so it was guessed: {0}; --map gives them others",
                    listNames(std::vector<std::string_view>(guessed_.begin(), guessed_.end())));
}

} // namespace corbel
