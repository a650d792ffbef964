#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/light/occluders.h"
#include "engine/terrain/terrain.h"

namespace corbel {

/// Away from the open sky, its light fades out over this many metres.
constexpr double skyLightReach = 16;

/// How much sky light each cell of a box gets, from 0 to 255, in grid order. Cells of ground or of cubes get none,
/// so light that is blended between cells also shades inner corners.
struct SkyLight {
    IntBox cells;
    std::vector<std::uint8_t> levels;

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
