#pragma once

#include "engine/core/progress.h"
#include "engine/level/level.h"

namespace corbel {

class LoadSurvey;

struct Shoring {
    int lintels = 0;
    int posts = 0;
    int ties = 0;
};

/// Adds to the overloaded ones of these buildings what a builder would: lintels over openings, posts under what sags,
/// and ties between walls that spread. Each set of them is solved, and stays only if it clearly helps.
/// Returns the loads of the result, as if all its joints were bonded.
LoadSurvey shoreUp(Level& level, const std::function<bool(BuildingId)>& isChosen, Shoring& added, Progress* progress);

} // namespace corbel
