#pragma once

#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// Puts the level's entities and links where they now are, and takes out those that are gone or spent. Lit charges and
/// running triggers become due. The level must have its blocks and rubble from `state` already.
void keepThings(const SimulationState& state, Level& level);

/// Actions for frame 0 that set up again what the player's tools and a game's bodies are doing.
std::vector<Action> gearAtWork(const SimulationState& state);

/// Those from this frame on, with their frames counted from there.
std::vector<Action> actionsFrom(int frame, std::span<const Action> actions);

/// Makes conditions ask the same of a result that is kept now, in which frames and broken blocks count from 0.
void countFromNow(std::span<Condition* const> conditions, const SimulationState& state, const BuildingList& buildings);

} // namespace corbel
