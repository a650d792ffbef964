#include "engine/meshing/terrain_mesher.h"

namespace corbel {

std::vector<TerrainChunk> chunksInColumnOf(const TerrainChunk& chunk, const Terrain& terrain) {
    constexpr int intervals = 8;
    constexpr int side = intervals + 1;
    const int stride = chunk.side() / intervals;
    std::array<GroundColumn, std::size_t{side} * side> columns;
    terrain.generator().columns({chunk.corner().x, chunk.corner().z, side, side, stride}, columns.data());
    Box heights;
    for (const GroundColumn& column : columns) {
        heights.include({upward * double{column.height - column.relief - column.caveDepth},
                         upward * double{column.height + column.relief}});
    }
    const Box bounds = chunk.reach();
    for (const std::uint32_t edit : terrain.editsIn({bounds.min - upward * 2000.0, bounds.max + upward * 2000.0})) {
        heights.include(terrain.edits()[edit].reach());
    }
    const IntBox layers = gridCover(heights.grown(2 * stride), chunk.side());
    std::vector<TerrainChunk> chunks;
    for (int layer = layers.min.y; layer < layers.max.y; ++layer) {
        chunks.push_back({{chunk.key.x, layer, chunk.key.z}, chunk.level});
    }
    return chunks;
}

} // namespace corbel
