#pragma once

#include "engine/blocks/material.h"

namespace corbel {

/// What a material is like inside, which decides how it looks when it breaks.
enum class Fabric : std::uint8_t { Rock, Brickwork, Timber, Plaster, Tiles, Glass, Metal };
constexpr std::size_t fabricCount = 7;

constexpr Fabric fabricOf(Pattern pattern) {
    using enum Fabric;
    constexpr std::array<Fabric, patternCount> fabrics{Rock,  Brickwork, Timber, Plaster, Tiles, Metal,
                                                       Glass, Rock,      Metal,  Timber,  Tiles, Timber};
    return fabrics[static_cast<std::size_t>(pattern)];
}

inline Fabric fabricOf(const Material& material) {
    return fabricOf(material.look.pattern);
}

} // namespace corbel
