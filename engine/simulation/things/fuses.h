#pragma once

#include "engine/simulation/simulation_state.h"

namespace corbel {

// What sets charges and triggers going. They act later, in `runCharges` and `runTriggers`.

/// Lights the charges of this name, or without a name all. Returns whether there was any left to light.
bool lightCharges(const std::string& name, const Cause& cause, SimulationState& state);
/// Those in its reach go off in the next frame, whatever their delay.
bool shakeCharges(const BlastAction& blast, const Cause& cause, SimulationState& state);
/// The same for those that took a hard hit in the step that began with `before`.
void joltCharges(const PieceSet& before, SimulationState& state);

} // namespace corbel
