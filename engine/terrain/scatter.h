#pragma once

#include "engine/math/box.h"

#include <array>
#include <string>
#include <string_view>

namespace corbel {

enum class ScatterType : std::uint8_t { Grass, Flowers, Stones, Trees };
constexpr std::array<std::string_view, 4> scatterTypeNames{"grass", "flowers", "stones", "trees"};

/// A circle on the map where plants or stones are drawn. It overrides earlier areas of its type, so one of density 0
/// clears them.
struct ScatterArea {
    ScatterType type = ScatterType::Grass;
    Vec3 at{0};
    double radius = 0;
    double density = 1; ///< the share of its places that are taken
    std::string unknownFields;

    bool operator==(const ScatterArea&) const = default;

    [[nodiscard]] Box reach() const { return columnThrough(Box::around(at, Vec3(radius))); }
};

} // namespace corbel
