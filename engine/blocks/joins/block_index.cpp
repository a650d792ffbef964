#include "engine/blocks/joins/block_index.h"

namespace corbel {

BlockIndex::BlockIndex(std::span<const Block> blocks) : cells_(cellsAround(blocks)) {
    unsigned steps = blockSides.back();
    unsigned sides = 0;
    for (const Block& block : blocks) {
        const Int3 offset = block.cell - cells_.min;
        steps |= offset.x | offset.y | offset.z | block.kind.side;
        sides |= block.kind.side;
    }
    unitShift_ = std::countr_zero(steps);
    isRegular_ = sides == 1U << unitShift_;
    for (std::uint32_t index = 0; index < blocks.size(); ++index) {
        const Int3 first = (blocks[index].cell - cells_.min) >> unitShift_;
        IntBox{first, first + (blocks[index].kind.side >> unitShift_)}.forEach([&](const Int3& unit) {
            const auto [page, isNew] = pages_.insert(keyOf(unit >> pageShift));
            if (isNew) {
                entries_.resize(placeOf(page + 1, Int3(0)), none);
            }
            entries_[placeOf(page, unit)] = index << 3 | axesAlike(unit, first);
        });
    }
}

} // namespace corbel
