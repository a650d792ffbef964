#include "engine/blocks/material.h"

#include "engine/core/text.h"

namespace corbel {

double usualDuctilityOf(MaterialId like, double reinforcement) {
    if (like == Steel || like == Copper) {
        return 120;
    }
    return reinforcement > 0 ? 30 : 0;
}

const Material& builtInMaterial(MaterialId id) {
    const auto make = [](MaterialId self, const MaterialLook& look, MaterialPhysics physics) {
        physics.ductility = usualDuctilityOf(self, physics.reinforcement);
        return Material{std::string(builtInMaterialNames[self]), self, look, physics};
    };
    static const std::array<Material, BuiltInMaterialCount> materials{
        make(Stone, {Pattern::Ashlar, 0x9a9c8e, 0.95, Timbre::Stone}, {2600, 60, 20, 2, 20}),
        make(Bricks, {Pattern::Brickwork, 0xb5523b, 0.95, Timbre::Brick}, {1900, 40, 5, 1, 8}),
        make(Planks, {Pattern::Boards, 0xb98a52, 0.95, Timbre::Wood}, {600, 15, 10, 4, 6}),
        make(Plaster, {Pattern::Stucco, 0xd6dcc6, 0.95, Timbre::Plaster}, {1500, 20, 2, 0.45, 2}),
        make(Slate, {Pattern::Shingles, 0x4f4a63, 0.95, Timbre::Slate}, {2800, 50, 30, 2.5, 20}),
        make(Copper, {Pattern::Sheets, 0xcf7a3f, 0.55, Timbre::Metal}, {8900, 80, 110, 30, 100}),
        make(Glass, {Pattern::Panes, 0xa9d4dc, 0.08, Timbre::Glass, 0, 0.25}, {2500, 4, 70, 1.5, 30, true}),
        make(Concrete, {Pattern::Formwork, 0xa8a7a2, 0.9, Timbre::Concrete}, {2400, 90, 30, 4, 35}),
        make(Steel, {Pattern::Plates, 0x77808c, 0.4, Timbre::Steel, 0.8}, {7850, 200, 200, 250, 250}),
        make(Thatch, {Pattern::Reeds, 0xbf9f5a, 1, Timbre::Straw}, {200, 5, 0.2, 0.25, 0.6}),
        make(Tiles, {Pattern::Pantiles, 0xc0603a, 0.7, Timbre::Clay}, {1800, 20, 12, 1.2, 12, true}),
        make(Logs, {Pattern::Trunks, 0x86603c, 0.95, Timbre::Log}, {700, 30, 11, 10, 15}),
        make(ReinforcedConcrete, {Pattern::Formwork, 0xb9b6ae, 0.9, Timbre::Reinforced},
             {2400, 90, 30, 4, 35, false, false, 0, 0.02}),
    };
    return materials[id];
}

std::optional<MaterialId> MaterialTable::find(std::string_view name) const {
    const std::string wanted = foldName(name);
    for (MaterialId id = size(); id-- > 0;) {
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

StateId MaterialTable::adoptState(std::string_view text) {
    if (const auto found = states_->ids.find(text); found != states_->ids.end()) {
        return found->second;
    }
    if (text.empty() || text.size() > limits::stateText || states_->texts.size() + 1 == limits::blockStates) {
        return 0;
    }
    States& states = states_.edit();
    states.texts.emplace_back(text);
    return states.ids[states.texts.back()] = static_cast<StateId>(states.texts.size());
}

MaterialId MaterialTable::add(Material material) {
    own_.edit().push_back(std::move(material));
    return static_cast<MaterialId>(size() - 1);
}

std::optional<MaterialId> MaterialTable::adopt(Material material) {
    const std::string name = material.name;

    for (int number = 2;; ++number) {
        const std::optional<MaterialId> taken = find(material.name);
        if (!taken) {
            return own().size() < limits::materials ? std::optional(add(material)) : std::nullopt;
        }
        if (const Material& own = (*this)[*taken];
            own.like == material.like && own.look == material.look && own.physics == material.physics) {
            return taken;
        }
        material.name = fmt::format("{} {}", name, number);
    }
}

} // namespace corbel
