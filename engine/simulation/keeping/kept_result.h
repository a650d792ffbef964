#pragma once

#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// The level as `state` leaves it, which goes on from there as the run would have. Pieces become rubble where they are,
/// with their motion. Frames and broken blocks count from 0 again.
///
/// `applied` has the run's actions. What is left of it replaces the level's scenario of that name, or without one
/// becomes a new scenario if any action is left.
Level keepResult(const Level& level, const SimulationState& state, const Scenario& applied = {});

} // namespace corbel
