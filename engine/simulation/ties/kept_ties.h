#pragma once

#include "engine/level/level.h"
#include "engine/simulation/ties/ties.h"

namespace corbel {

/// Those of a level whose blocks are still there. `rubble` is its kept rubble.
Ties tiesOf(const Level& level, const PieceSet& rubble);
std::vector<KeptTie> keptTiesOf(const Ties& ties, const BlockGrid& standing, const PieceSet& pieces);

} // namespace corbel
