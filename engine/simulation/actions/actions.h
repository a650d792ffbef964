#pragma once

#include "engine/simulation/state/simulation_state.h"

namespace corbel {

class Demolition;

/// Carries out an action, or logs that it missed.
void applyAction(const Action& action, const Cause& cause, Demolition& demolition);

/// Whether the operation would find anything to act on in this frame of the level. It changes nothing.
bool wouldAct(const Action::Operation& operation, const Level& level, SimulationState state);

/// Where the action aims. For one that names an entity it is that of the first such in `entities`, or else the origin.
Vec3 placeOf(const Action& action, const EntityList& entities = {});
/// It stays in the world, and blocks that are placed stay on the grid.
Action movedBy(Action action, const Vec3& offset);

} // namespace corbel
