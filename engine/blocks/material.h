#pragma once

#include "engine/core/limits.h"
#include "engine/core/shared.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace corbel {

using MaterialId = std::uint16_t;
/// Of a Minecraft block state in a MaterialTable; 0 for none.
using StateId = std::uint16_t;

/// The built-in materials. Their ids are the first in every table.
// NOLINTNEXTLINE(performance-enum-size): they are used as ids.
enum BuiltInMaterial : MaterialId {
    Stone,
    Bricks,
    Planks,
    Plaster,
    Slate,
    Copper,
    Glass,
    Concrete,
    Steel,
    Thatch,
    Tiles,
    Logs,
    ReinforcedConcrete,
    BuiltInMaterialCount
};
constexpr std::array<std::string_view, BuiltInMaterialCount> builtInMaterialNames{"stone",
                                                                                  "bricks",
                                                                                  "planks",
                                                                                  "plaster",
                                                                                  "slate",
                                                                                  "copper",
                                                                                  "glass",
                                                                                  "concrete",
                                                                                  "steel",
                                                                                  "thatch",
                                                                                  "tiles",
                                                                                  "logs",
                                                                                  "reinforced-concrete"};

/// Whether it is one of the built-in ones that came with format version 2 or later. A level's own material may take its
/// name.
constexpr bool isNewBuiltIn(MaterialId id) {
    return Glass <= id && id < BuiltInMaterialCount;
}

enum class Pattern : std::uint8_t {
    Ashlar,
    Brickwork,
    Boards,
    Stucco,
    Shingles,
    Sheets,
    Panes,
    Formwork,
    Plates,
    Reeds,
    Pantiles,
    Trunks
};
constexpr std::size_t patternCount = 12;

enum class Timbre : std::uint8_t {
    Stone,
    Brick,
    Wood,
    Plaster,
    Slate,
    Metal,
    Soil,
    Glass,
    Concrete,
    Steel,
    Straw,
    Clay,
    Log,
    Reinforced
};

/// How a material looks and sounds. No simulation reads it.
struct MaterialLook {
    Pattern pattern = Pattern::Ashlar;
    std::uint32_t color = 0; ///< 0xRRGGBB
    double roughness = 1;    ///< as in glTF
    Timbre timbre = Timbre::Stone;
    double metal = 0;
    double opacity = 1;
    double glow = 0;
    std::string texture; ///< the absolute path of an image that replaces the pattern and the colour
    double repeat = 1;   ///< the metres that one pattern or image covers

    [[nodiscard]] bool isClear() const { return opacity < 1; }
    /// It is not drawn at all, as the body of a prop.
    [[nodiscard]] bool isUnseen() const { return opacity == 0; }

    bool operator==(const MaterialLook&) const = default;
};

/// All that a simulation knows of a material.
struct MaterialPhysics {
    double density = 0;     ///< kg/m³
    double strength = 0;    ///< damage per m³
    double stiffness = 0;   ///< GPa
    double tension = 0;     ///< MPa
    double compression = 0; ///< MPa

    bool shatters = false; ///< into single blocks
    bool isUnbreakable = false;
    double ductility = 0;     ///< the degrees that a yielded joint can turn before it tears
    double reinforcement = 0; ///< the share of steel bars in each direction

    /// In MPa: the tension with which it resists while it gives. It is 0 for a brittle material.
    [[nodiscard]] double yieldTension() const {
        constexpr double strengthOfBars = 500;
        if (reinforcement > 0 && !isUnbreakable) {
            return strengthOfBars * reinforcement;
        }
        return ductility > 0 || isUnbreakable ? tensionLimit() : 0;
    }
    [[nodiscard]] bool isDuctile() const { return !isUnbreakable && yieldTension() > 0; }
    [[nodiscard]] bool hasBars() const { return reinforcement > 0; }
    /// It bends as a whole, and has nothing that could spall.
    [[nodiscard]] bool isMetal() const { return isDuctile() && !hasBars(); }

    /// In MPa, as joints bear them.
    [[nodiscard]] double tensionLimit() const { return isUnbreakable ? limits::maxFigure : tension; }
    [[nodiscard]] double compressionLimit() const { return isUnbreakable ? limits::maxFigure : compression; }

    /// Timber and metal bear a pull nearly as well as a push, and masonry does not.
    [[nodiscard]] bool isFibrous() const { return tension >= compression / 4; }

    bool operator==(const MaterialPhysics&) const = default;
};

struct Material {
    std::string name;
    MaterialId like = Stone; ///< the built-in one that gives whatever its record in a file leaves out
    MaterialLook look;
    MaterialPhysics physics;
    std::string unknownFields;

    bool operator==(const Material&) const = default;
};

const Material& builtInMaterial(MaterialId id);
/// Of a material that does not give its own.
double usualDuctilityOf(MaterialId like, double reinforcement);

/// The built-in materials, then a level's own.
class MaterialTable {
public:
    [[nodiscard]] MaterialId size() const { return static_cast<MaterialId>(BuiltInMaterialCount + own_->size()); }
    const Material& operator[](MaterialId id) const {
        return id < BuiltInMaterialCount ? builtInMaterial(id) : (*own_)[id - BuiltInMaterialCount];
    }
    [[nodiscard]] const std::vector<Material>& own() const { return *own_; }
    /// One of the level's own wins over a built-in one.
    [[nodiscard]] std::optional<MaterialId> find(std::string_view name) const;
    /// Whether one of the level's own has taken the name of this built-in one, which then cannot be used.
    [[nodiscard]] bool isShadowed(MaterialId id) const { return isNewBuiltIn(id) && find((*this)[id].name) != id; }
    [[nodiscard]] std::vector<std::string_view> names() const;
    [[nodiscard]] bool sameAs(const MaterialTable& other) const { return own_.sameAs(other.own_); }

    MaterialId add(Material material);
    /// Finds or adds an equal material. If its name is taken by a different one it gets a number, so that neither
    /// changes its look. Returns none if the table is full.
    std::optional<MaterialId> adopt(Material material);
    /// Replaces one of the level's own.
    void set(MaterialId id, Material material) { own_.edit()[id - BuiltInMaterialCount] = std::move(material); }

    /// Such as oak_stairs[facing=north]. Only an export reads them. They are here to go wherever the materials do.
    [[nodiscard]] std::string_view stateText(StateId id) const {
        return id > 0 && id <= states_->texts.size() ? std::string_view(states_->texts[id - 1]) : "";
    }
    /// Finds or adds one. Returns 0 if it is empty or past a limit.
    StateId adoptState(std::string_view text);

private:
    struct States {
        std::vector<std::string> texts;
        std::map<std::string, StateId, std::less<>> ids;
    };

    Shared<std::vector<Material>> own_;
    Shared<States> states_;
};

} // namespace corbel
