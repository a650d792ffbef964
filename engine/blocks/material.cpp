#include "engine/blocks/material.h"

#include "engine/core/text.h"

namespace corbel {

const Material& builtInMaterial(MaterialId id) {
    const auto make = [](MaterialId self, auto... figures) {
        return Material{std::string(builtInMaterialNames[self]), self, figures...};
    };
    static const std::array<Material, BuiltInMaterialCount> materials{
        // colour, density, strength, stiffness, tension, compression
        make(Stone, 0x9a9c8eU, 2600.0, 60.0, 20.0, 2.0, 20.0),
        make(Bricks, 0xb5523bU, 1900.0, 40.0, 5.0, 1.0, 8.0),
        make(Planks, 0xb98a52U, 600.0, 15.0, 10.0, 4.0, 6.0),
        make(Plaster, 0xd6dcc6U, 1500.0, 20.0, 2.0, 0.45, 2.0),
        make(Slate, 0x4f4a63U, 2800.0, 50.0, 30.0, 2.5, 20.0),
        make(Copper, 0xcf7a3fU, 8900.0, 80.0, 110.0, 30.0, 100.0),
    };
    return materials[id];
}

std::optional<MaterialId> MaterialTable::find(std::string_view name) const {
    const std::string wanted = foldName(name);
    for (MaterialId id = 0; id < size(); ++id) {
        if (foldName((*this)[id].name) == wanted) {
            return id;
        }
    }
    return std::nullopt;
}

std::vector<std::string_view> MaterialTable::names() const {
    std::vector<std::string_view> all(builtInMaterialNames.begin(), builtInMaterialNames.end());
    for (const Material& material : *own_) {
        all.emplace_back(material.name);
    }
    return all;
}

MaterialId MaterialTable::add(Material material) {
    own_.edit().push_back(std::move(material));
    return static_cast<MaterialId>(size() - 1);
}

} // namespace corbel
