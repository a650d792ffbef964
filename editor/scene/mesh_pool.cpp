#include "editor/scene/mesh_pool.h"

namespace corbel {

std::shared_ptr<const BlockMesh> MeshPool::meshOf(const BlockGrid& blocks) {
    if (blocks.size() != 1) {
        return blocks.empty() ? nullptr : std::make_shared<BlockMesh>(meshBlocks(blocks));
    }
    if (singles_.size() > 2 * tidiedAt_) {
        std::erase_if(singles_, [](const auto& entry) { return entry.second.expired(); });
        tidiedAt_ = singles_.size();
    }
    const Block block = blocks.blocks().front();
    std::weak_ptr<const BlockMesh>& known = singles_[{{block.cell.x, block.cell.y, block.cell.z}, block.kind}];
    std::shared_ptr<const BlockMesh> mesh = known.lock();
    if (!mesh) {
        known = mesh = std::make_shared<BlockMesh>(meshBlocks(blocks));
    }
    return mesh;
}

} // namespace corbel
