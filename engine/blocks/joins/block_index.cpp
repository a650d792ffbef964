#include "engine/blocks/joins/block_index.h"

namespace corbel {

void BlockIndex::findExtents(std::span<const Block> blocks) {
    std::map<PartRef, IntBox> around;
    for (auto first = blocks.begin(); first != blocks.end();) {
        const PartRef part = first->kind.part;
        const auto last =
            std::find_if(first, blocks.end(), [&](const Block& block) { return block.kind.part != part; });
        const IntBox cells = cellsAround({first, last});
        IntBox& known = around.try_emplace(part, cells).first->second;
        known = {min(known.min, cells.min), max(known.max, cells.max)};
        first = last;
    }
    std::vector<Box> boxes;
    for (const auto& [part, cells] : around) {
        cells_ = extents_.empty() ? cells : IntBox{min(cells_.min, cells.min), max(cells_.max, cells.max)};
        extents_.push_back({part, cells});
        bounds_.include(boxes.emplace_back(part->boundsOf(cells)));
    }
    if (boxes.size() > 1) {
        tree_ = BoxTree(boxes);
    }
}

BlockIndex::BlockIndex(std::span<const Block> blocks) {
    findExtents(blocks);
    unsigned steps = 2 * fineCells;
    unsigned sides = 0;
    for (const Block& block : blocks) {
        const Int3 offset = block.cell - cells_.min;
        const Int3 span = block.kind.span();
        sides |= span.x | span.y | span.z;
        steps |= offset.x | offset.y | offset.z | sides;
    }
    unitShift_ = std::countr_zero(steps);
    isRegular_ = sides == 1U << unitShift_;
    for (std::uint32_t index = 0; index < blocks.size(); ++index) {
        const Int3 first = (blocks[index].cell - cells_.min) >> unitShift_;
        const IntBox units{first, first + (blocks[index].kind.span() >> unitShift_)};
        units.coarser(pageShift).forEach([&](const Int3& key) {
            const auto [page, isNew] = pages_.insert(keyOf(key));
            if (isNew) {
                entries_.resize(placeOf(page + 1, Int3(0)), none);
            }
            units.clipped({key << pageShift, (key + 1) << pageShift}).forEach([&, own = page](const Int3& unit) {
                entries_[placeOf(own, unit)] = index << 3 | axesAlike(unit, first);
            });
        });
    }
}

} // namespace corbel
