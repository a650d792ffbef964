#pragma once

#include "engine/blocks/block_grid.h"

namespace corbel {

/// The walls and floors near one cell of light, where they do not lie along its sides. A shader keeps its samples of
/// the light on one side of them, as `clearOfWalls` in shaders/ambient.glsl does.
struct CellWalls {
    std::uint8_t yaw = 0; ///< of its axes, in 255ths of a quarter turn
    /// Along each axis, how far from the cell's centre the nearest plane is, as 128 + 128 a metre. It is 0 for none.
    std::array<std::uint8_t, 3> planes{};

    [[nodiscard]] Mat3 axes() const;
    [[nodiscard]] double offsetOf(int axis) const { return (planes[axis] - 128) / 128.0; }
    /// Whether one lies between the cell's centre and a point this far from it.
    [[nodiscard]] bool hides(const Vec3& offset) const;
    bool operator==(const CellWalls&) const = default;
};

/// The cells of a box that have fine or turned blocks near them, with the walls of each.
std::vector<std::pair<Cell, CellWalls>> thinWallsIn(const BlockGrid& blocks, const IntBox& cells);

} // namespace corbel
