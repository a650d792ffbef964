#pragma once

#include "engine/physics/bodies/piece_set.h"
#include "engine/structure/springs.h"
#include <span>

namespace corbel {

/// A change to one piece's velocity and spin.
struct Kick {
    PieceId piece;
    Twist change;
};

/// Takes a common rigid motion off the kicks, so that together they change neither momentum nor angular momentum.
void removeDrift(std::span<Kick> kicks, const PieceSet& pieces);

/// Gives pieces the angular momentum that they had before, about their common centre of mass.
std::vector<Kick> kicksToKeepSpin(std::span<const PieceId> ids, const PieceSet& before, const PieceSet& after);

} // namespace corbel
