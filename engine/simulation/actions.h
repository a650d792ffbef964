#pragma once

#include "engine/simulation/demolition.h"

namespace corbel {

/// Carries out an action, or logs that it missed. `index` is its place in the simulation's list.
void applyAction(const Action& action, std::uint32_t index, Demolition& demolition);

/// Where the action aims.
Vec3 placeOf(const Action& action);
/// It stays in the world, and blocks that are placed stay on the grid.
Action movedBy(Action action, const Vec3& offset);

/// Whether the block would reach into any piece.
bool overlapsPiece(const Block& block, const PieceSet& pieces);

} // namespace corbel
