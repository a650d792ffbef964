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
    const BuildingList& buildings = level.buildings;
    // Both count the blocks of all that a building owns, but for those of what a building with blocks owns by choice.
    std::vector<std::int64_t> held(buildings.nextId());
    std::vector<std::int64_t> lacking(buildings.nextId());
    buildings.forEach([&](BuildingId id, const Building& building) {
        std::ignore = buildings.anyAbove(id, [&](BuildingId above) {
            if (above == id || all[above] == 0 || (building.member > 0 && above == building.owner)) {
                held[above] += some[id];
                lacking[above] += all[id] - some[id];
            }
            return false;
        });
    });
    const auto isWhole = [&](BuildingId id) { return held[id] > 0 && lacking[id] == 0; };
    std::vector<BuildingId> whole;
    buildings.forEach([&](BuildingId id, const Building&) {
        if (isWhole(id) || (held[id] + lacking[id] == 0 && buildings.anyAbove(id, isWhole))) {
            whole.push_back(id);
        }
    });
    return whole;
}

std::vector<BuildingId> outermostOf(const std::vector<BuildingId>& whole, const BuildingList& buildings) {
    std::vector<BuildingId> outermost;
    std::ranges::copy_if(whole, std::back_inserter(outermost), [&](BuildingId id) {
        return !buildings.anyAbove(buildings[id].owner,
                                   [&](BuildingId above) { return std::ranges::binary_search(whole, above); });
    });
    return outermost;
}

std::set<BuildingId> copiesAmong(const BlockGrid& blocks, const Level& level) {
    std::set<BuildingId> copies;
    forEachKindIn(blocks, [&](const BlockKind& kind) {
        if (const std::optional<BuildingId> copy = level.buildings.copyHolding(kind.building)) {
            copies.insert(*copy);
        }
    });
    return copies;
}

} // namespace corbel
