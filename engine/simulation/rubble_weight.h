#pragma once

#include "engine/physics/piece_set.h"
#include "engine/physics/surroundings.h"
#include "engine/structure/framework.h"

namespace corbel {

/// Adds the weight of the rubble that lies on a building. Each piece, from the top down, shares what it carries among
/// the points that it rests on, by the rule of the lever. `surroundings` must hold the present blocks and terrain.
void addRubbleWeight(Framework& framework, const PieceSet& pieces, Surroundings& surroundings);

/// The standing blocks that these pieces, or any rubble under them, rest on.
std::vector<Block> blocksCarrying(const std::vector<PieceId>& ids, const PieceSet& pieces, Surroundings& surroundings);

} // namespace corbel
