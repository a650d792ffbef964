#pragma once

#include "engine/level/level.h"

namespace corbel {

/// What can be said of a level without simulating it.
struct LevelCheck {
    std::int64_t blocks = 0;
    std::int64_t buildings = 0;
    double mass = 0;
    Box bounds;
    std::int64_t grounded = 0;
    std::int64_t floating = 0;
    std::int64_t floatingGroups = 0;
    /// How many more would float if the block that was asked about were broken.
    std::optional<std::int64_t> drop;
};

LevelCheck checkLevel(const Level& level, const std::optional<Block>& toBreak = std::nullopt);

} // namespace corbel
