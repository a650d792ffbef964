#pragma once

#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// Brings the state's score up to date after a step, in which the player took `actions`.
void judge(const Challenge& challenge, std::span<const Action> actions, const BuildingList& buildings,
           SimulationState& state);

/// Why a run that ends with this score does not win.
std::string lossText(const Challenge& challenge, const Score& score);

} // namespace corbel
