#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/light/occluders.h"
#include "engine/terrain/terrain.h"

namespace corbel {

/// Away from the open sky, its light fades out over this many metres.
constexpr double skyLightReach = 16;

/// As a texture has it. Light that is blended between cells is divided by their blended air, which leaves the solid
/// ones out, and tells how deep in a corner a point is.
struct SkyTexel {
    std::uint8_t level = 0;
    std::uint8_t air = 0; ///< 255, or 0 in ground and in cubes

    bool operator==(const SkyTexel&) const = default;
};

/// How much sky light each cell of a box gets, from 0 to 255, in grid order.
struct SkyLight {
    IntBox cells;
    std::vector<std::uint8_t> levels;
    std::vector<Filling> fillings;
    std::vector<std::pair<Cell, CellWalls>> walls;

    [[nodiscard]] SkyTexel texelAt(std::size_t index) const {
        return {levels[index], static_cast<std::uint8_t>(fillings[index] == Filling::Solid ? 0 : 255)};
    }
    [[nodiscard]] std::size_t indexOf(const Cell& cell) const {
        const Int3 local = cell - cells.min;
        return (static_cast<std::size_t>(local.y) * cells.size().z + local.z) * cells.size().x + local.x;
    }
};

/// Light falls straight down at full strength, and spreads from there through the air. None comes in through the box's
/// sides, whose corners must lie on whole metres.
SkyLight spreadSkyLight(const Terrain& terrain, const BlockGrid& blocks, const IntBox& cells,
                        std::span<const LooseShade> pieces = {});

} // namespace corbel
