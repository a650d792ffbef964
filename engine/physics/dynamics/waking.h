#pragma once

#include "engine/core/tuning.h"
#include "engine/physics/bodies/active_body.h"
#include "engine/physics/bodies/piece_set.h"
#include "engine/physics/contacts/static_world.h"

namespace corbel {

/// The rubble that touches `start`, directly or through other rubble; `start` first, and then ever further from it.
/// The search stops once it has found `enough` pieces.
std::vector<PieceId> heapOf(const PieceSet& pieces, PieceId start, std::size_t enough = SIZE_MAX);

/// False for a piece that merely lies on or under rubble, waiting to rest.
bool disturbsRubble(const Piece& piece, const Tuning& tuning);

/// What wakes when `hitter` hits `struck`: all of a small heap, and of a large one enough to take up the blow.
std::vector<PieceId> rubbleShakenBy(const Piece& hitter, PieceId struck, const PieceSet& pieces, const Tuning& tuning);

/// The rubble that `solid` touches or is about to hit.
std::vector<PieceId> rubbleHitBy(const Collider& collider, const PieceSet& pieces);

} // namespace corbel
