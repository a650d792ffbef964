#pragma once

#include "engine/meshing/terrain_mesher.h"

#include <bit>

namespace corbel {

/// Calls `visit(cell, inside)` for each cell of `cells` that the surface passes through, in grid order. `inside` has a
/// bit for each corner in the ground. Whole rows are tested at once, so air and solid rock cost next to nothing.
template <class Visit>
void forEachSurfaceCell(const SampleGrid& grid, const IntBox& cells, const Visit& visit) {
    std::vector<std::uint64_t> rows(static_cast<std::size_t>(grid.size.y) * grid.size.z);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::uint64_t bits = 0;
        for (int x = grid.size.x - 1; x >= 0; --x) {
            bits = 2 * bits + (grid.density[row * grid.size.x + x] > 0 ? 1 : 0);
        }
        rows[row] = bits;
    }
    const std::uint64_t wanted = (1ULL << cells.max.x) - (1ULL << cells.min.x);
    for (int y = cells.min.y; y < cells.max.y; ++y) {
        for (int z = cells.min.z; z < cells.max.z; ++z) {
            const std::uint64_t* low = &rows[y * grid.size.z + z];
            const std::uint64_t* high = low + grid.size.z;
            const std::uint64_t any = low[0] | low[1] | high[0] | high[1];
            const std::uint64_t all = low[0] & low[1] & high[0] & high[1];
            for (std::uint64_t mixed = (any | any >> 1) & ~(all & all >> 1) & wanted; mixed != 0; mixed &= mixed - 1) {
                const int x = std::countr_zero(mixed);
                visit(Int3(x, y, z), static_cast<unsigned>((low[0] >> x & 3) | (high[0] >> x & 3) << 2 |
                                                           (low[1] >> x & 3) << 4 | (high[1] >> x & 3) << 6));
            }
        }
    }
}

/// Where the surface crosses the edge from `sample` along `axis`, in cells from the chunk's corner. The normal follows
/// the field, and is not of unit length.
inline TerrainVertex crossingAt(const SampleGrid& grid, const Int3& sample, int axis) {
    const Int3 steps(1, grid.size.x * grid.size.z, grid.size.x);
    const auto outward = [&](const float* at) {
        return Vec3f(at[-1] - at[1], at[-steps.y] - at[steps.y], at[-steps.z] - at[steps.z]);
    };
    const float* from = &grid.density[grid.indexOf(sample)];
    const float* to = from + steps[axis];
    const float share = *from / (*from - *to);
    return {Vec3f(sample - TerrainChunk::padding) + Vec3f(axisStep(axis)) * share,
            mix(outward(from), outward(to), share)};
}

/// From cells to metres, with a normal of unit length.
inline TerrainVertex finishVertex(const TerrainVertex& vertex, int stride) {
    const float size = length(vertex.normal);
    return {vertex.position * static_cast<float>(stride), size > 1e-12F ? vertex.normal / size : Vec3f(upward)};
}

} // namespace corbel
