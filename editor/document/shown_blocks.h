#pragma once

#include "engine/level/level.h"

namespace corbel {

/// `slice` is a height in cells. A building that leans is sliced along its own floors.
bool startsBelow(const Block& block, std::optional<int> slice);

/// A level's blocks without those of hidden buildings, and without those that start at or above a slice.
class ShownBlocks {
public:
    /// An edit costs what it changed.
    const BlockGrid& update(const Level& level, std::optional<int> slice);

private:
    [[nodiscard]] bool shows(const Block& block) const;

    BuildingList buildings_;
    std::vector<std::uint32_t> hidden_;
    std::optional<int> slice_;
    BlockGrid all_;
    BlockGrid shown_;
};

} // namespace corbel
