#include "engine/edits/building_sizes.h"

namespace corbel {

void BuildingSizes::update(const BlockGrid& blocks) {
    const auto count = [this](const BlockChunk* chunk, int sign) {
        if (chunk == nullptr) {
            return;
        }
        for (const BlockChunk::Entry& entry : chunk->palette()) {
            shares_.resize(std::max<std::size_t>(shares_.size(), entry.kind.building + 1));
            shares_[entry.kind.building] += sign * entry.shares();
        }
    };
    blocks.chunks().forEachChange(counted_.chunks(),
                                  [&](const Int3&, const BlockChunk* before, const BlockChunk* after) {
                                      count(before, -1);
                                      count(after, 1);
                                  });
    counted_ = blocks;
}

std::vector<BuildingId> wholeBuildingsIn(const BlockGrid& blocks, const Level& level) {
    const BuildingSizes some(blocks);
    const BuildingSizes all(level.blocks);
    std::vector<BuildingId> whole;
    for (const BuildingId building : level.buildings.ids()) {
        if (some[building] > 0 && some[building] == all[building]) {
            whole.push_back(building);
        }
    }
    return whole;
}

} // namespace corbel
