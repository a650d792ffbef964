#pragma once

#include "engine/blocks/block.h"

#include <array>
#include <span>
#include <vector>

namespace corbel {

struct BlockVertex {
    Vec3f position; ///< in metres from the mesh's origin
    std::array<std::int8_t, 3> normal;
    /// Which corner of a merged rectangle this is, as 1 + (high in u) + 2 * (high in v), or one of the three below.
    /// Drawing pushes such corners out by a fraction of a pixel, which closes the pinholes at T-junctions.
    std::int8_t corner;
    static constexpr std::int8_t onFlatFacet = 0;
    static constexpr std::int8_t onRoundFacet = -1;
    static constexpr std::int8_t onFreshFacet = -2; ///< a flat one, where the inside of a broken block shows
    MaterialId material;
};

struct BlockMesh {
    std::vector<BlockVertex> vertices;
    std::vector<std::uint32_t> indices;

    /// The parts in one mesh, which takes no more memory than they need.
    static BlockMesh joined(std::span<const BlockMesh* const> parts);
};

} // namespace corbel
