#pragma once

#include "engine/core/shared.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace corbel {

using MaterialId = std::uint16_t;

/// The built-in materials. Their ids are the first in every table.
// NOLINTNEXTLINE(performance-enum-size): they are used as ids.
enum BuiltInMaterial : MaterialId { Stone, Bricks, Planks, Plaster, Slate, Copper, BuiltInMaterialCount };
constexpr std::array<std::string_view, BuiltInMaterialCount> builtInMaterialNames{"stone",   "bricks", "planks",
                                                                                  "plaster", "slate",  "copper"};

enum class Pattern : std::uint8_t { Ashlar, Brickwork, Boards, Stucco, Shingles, Sheets };
constexpr std::size_t patternCount = 6;

enum class Timbre : std::uint8_t { Stone, Brick, Wood, Plaster, Slate, Metal, Soil };

/// How a material looks and sounds. No simulation reads it.
struct MaterialLook {
    Pattern pattern = Pattern::Ashlar;
    std::uint32_t color = 0; ///< 0xRRGGBB
    double roughness = 1;    ///< as in glTF
    Timbre timbre = Timbre::Stone;

    bool operator==(const MaterialLook&) const = default;
};

/// All that a simulation knows of a material.
struct MaterialPhysics {
    double density = 0;     ///< kg/m³
    double strength = 0;    ///< damage per m³
    double stiffness = 0;   ///< GPa
    double tension = 0;     ///< MPa
    double compression = 0; ///< MPa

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

/// The built-in materials, then a level's own.
class MaterialTable {
public:
    [[nodiscard]] MaterialId size() const { return static_cast<MaterialId>(BuiltInMaterialCount + own_->size()); }
    const Material& operator[](MaterialId id) const {
        return id < BuiltInMaterialCount ? builtInMaterial(id) : (*own_)[id - BuiltInMaterialCount];
    }
    [[nodiscard]] const std::vector<Material>& own() const { return *own_; }
    [[nodiscard]] std::optional<MaterialId> find(std::string_view name) const;
    [[nodiscard]] std::vector<std::string_view> names() const;
    [[nodiscard]] bool sameAs(const MaterialTable& other) const { return own_.sameAs(other.own_); }

    MaterialId add(Material material);
    /// Replaces one of the level's own.
    void set(MaterialId id, Material material) { own_.edit()[id - BuiltInMaterialCount] = std::move(material); }

private:
    Shared<std::vector<Material>> own_;
};

} // namespace corbel
