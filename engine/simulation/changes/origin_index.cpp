#include "engine/simulation/changes/origin_index.h"

namespace corbel {

CollapseId OriginIndex::of(const Block& block) {
    std::optional<Block> authored = authored_->at(block.cell);
    if (!authored) {
        authored_->forEachJoined(block, [&](const Block& neighbour) { authored = authored.value_or(neighbour); });
    }
    if (!authored) {
        // This is the key of no cell in the world.
        return keyOf(Cell(0, 0, 1 << 20)) | block.kind.building;
    }
    for (const std::size_t index : byChunk_[authored->cell >> BlockChunk::shift]) {
        if (origins_[index].blocks.contains(authored->cell)) {
            return origins_[index].id;
        }
    }
    JoinedBlocks joined(*authored_, *authored);
    for (const Int3& key : joined.chunkKeys()) {
        byChunk_[key].push_back(origins_.size());
    }
    const CollapseId id = keyOf(joined.firstCell());
    return origins_.emplace_back(Origin{std::move(joined), id}).id;
}

} // namespace corbel
