#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// Moves each standing structure on in its modes. One is solved whenever that asks more of a section than it is known
/// to bear.
void swayBuildings(Demolition& demolition);

/// What its sway and the wind put on a building that is about to be solved. With `isForOverload` that is the worst that
/// it has met since its last such solve, if that was too much. Else it is what they do now.
std::vector<BlockLoad> takeSwayLoads(const Structure& building, bool isForOverload, Demolition& demolition);

} // namespace corbel
