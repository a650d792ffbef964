#pragma once

#include "engine/core/progress.h"
#include "engine/level/level.h"

namespace corbel {

struct Shoring {
    int lintels = 0;
    int posts = 0;
    int ties = 0;
};

/// Adds to the overloaded ones of these buildings what a builder would: lintels over openings, posts under what sags,
/// and ties between walls that spread. Each set of them is solved, and stays only if it clearly helps.
Shoring shoreUp(Level& level, const std::function<bool(BuildingId)>& isChosen, Progress* progress);

} // namespace corbel
