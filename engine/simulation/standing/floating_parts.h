#pragma once

#include "engine/core/progress.h"
#include "engine/level/level.h"

namespace corbel {

struct FloatingParts {
    std::int64_t dropped = 0;
    std::int64_t added = 0;
    std::int64_t droppedInParts = 0; ///< those of `dropped` that were no specks
};

/// Leaves no block of these buildings floating, but for what hangs on a link. Specks are dropped. Larger parts are
/// joined where they meet the rest along an edge, as the steps of a roof do, or else by the shortest straight posts.
FloatingParts mendFloatingParts(Level& level, const std::function<bool(BuildingId)>& isChosen, Progress* progress);

} // namespace corbel
