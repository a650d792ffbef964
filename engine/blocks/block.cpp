#include "engine/blocks/block.h"

#include "engine/blocks/shape_geometry.h"

namespace corbel {

void sortBlocks(std::vector<Block>& blocks) {
    std::ranges::sort(blocks, GridOrder(), &Block::cell);
}

IntBox cellsAround(std::span<const Block> blocks) {
    IntBox around = blocks.empty() ? IntBox() : blocks[0].cells();
    for (const Block& block : blocks) {
        around = {min(around.min, block.cell), max(around.max, block.cells().max)};
    }
    return around;
}

double massOf(const BlockKind& kind, const MaterialTable& materials) {
    const double share = kind.shape.isCube() ? 1 : volumeShareOf(kind.shape);
    return materials[kind.material].physics.density * kind.cubeVolume() * share;
}

} // namespace corbel
