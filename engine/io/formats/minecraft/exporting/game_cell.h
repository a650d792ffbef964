#pragma once

#include "engine/blocks/material.h"
#include "engine/io/formats/importing/solids.h"

namespace corbel {

/// Where the game's cells lie in the level.
struct Lattice {
    double unit = 1;
    Vec3 origin{0};

    [[nodiscard]] Int3 cellAt(const Vec3& point) const { return floorToInt((point - origin) / unit); }
    [[nodiscard]] Vec3 cornerOf(const Int3& cell) const { return origin + Vec3(cell) * unit; }
};

/// What there is in one of the game's cells.
struct GameCell {
    enum class Kind : std::uint8_t {
        Whole,   ///< one block of the cell's size
        Tumbled, ///< the same, but no longer upright
        Mass,    ///< the parts of larger, smaller or turned ones
        Rod,     ///< nothing but a thin beam
    };

    Kind kind = Kind::Mass;
    MaterialId material = Stone;
    StateId state = 0;
    std::uint64_t mask = 0; ///< a SampleMask of what is solid
    int axis = 1;           ///< along which a beam runs through it

    auto operator<=>(const GameCell&) const = default;
};

/// A SampleMask whose points reach out to the cube's faces and in to its middle, so that it sees a door and a pane.
template <class Test>
std::uint64_t maskOfShape(const Test& isSolid) {
    return SampleMask::of(
        [&](const Vec3& at) { return isSolid(at * mix(Vec3(0.3), Vec3(1.1), greaterThan(abs(at), Vec3(0.5)))); });
}

using GameCells = std::map<Int3, GameCell, GridOrder>;

} // namespace corbel
