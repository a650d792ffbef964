#include "editor/document/shown_blocks.h"

namespace corbel {

bool startsBelow(const Block& block, std::optional<int> slice) {
    constexpr double steepestLean = 45;
    const Part& part = *block.kind.part;
    if (!slice || !part.frame.isTilted() || std::hypot(part.frame.pitch, part.frame.roll) > steepestLean) {
        return !slice || block.cover().min.y < *slice;
    }
    const Box own = part.beam ? block.box().placed(part.frame.inverse().pose().carrying(part.pose)) : block.box();
    return part.frame.at.y + own.min.y + 1e-6 < *slice * cellSize;
}

bool ShownBlocks::shows(const Block& block) const {
    return startsBelow(block, slice_) && !std::ranges::binary_search(hidden_, block.kind.building);
}

const BlockGrid& ShownBlocks::update(const Level& level, std::optional<int> slice) {
    bool refilters = std::exchange(slice_, slice) != slice;
    if (!buildings_.sameAs(level.buildings)) {
        buildings_ = level.buildings;
        std::vector<BuildingId> hidden = buildings_.ids();
        std::erase_if(hidden, [&](BuildingId id) { return buildings_.isShown(id); });
        refilters = std::exchange(hidden_, hidden) != hidden || refilters;
    }
    if (!slice_ && hidden_.empty()) {
        shown_ = level.blocks;
    } else if (refilters) {
        shown_ = level.blocks;
        level.blocks.forEach([&](const Block& block) {
            if (!(shows(block))) {
                shown_.erase(block);
            }
        });
    } else {
        const BlockGrid::Changes changes = level.blocks.changesSince(all_);
        for (const Block& block : changes.removed) {
            if (shows(block)) {
                shown_.erase(block);
            }
        }
        for (const Block& block : changes.added) {
            if (shows(block)) {
                shown_.insert(block);
            }
        }
    }
    all_ = level.blocks;
    return shown_;
}

} // namespace corbel
