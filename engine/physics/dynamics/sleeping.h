#pragma once

#include "engine/core/tuning.h"
#include "engine/physics/bodies/active_body.h"
#include "engine/physics/bodies/piece_set.h"
#include "engine/physics/links/link_constraint.h"

namespace corbel {

/// Turns the bodies that have stayed still into rubble, once they have been advanced, and returns their ids.
std::vector<PieceId> restStillPieces(const std::vector<ActiveBody>& bodies, std::span<const ActiveLink> links,
                                     PieceSet& pieces, const Tuning& tuning);

} // namespace corbel
