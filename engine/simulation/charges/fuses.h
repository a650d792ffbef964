#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

// What sets charges and triggers going. They act later, in `setOffCharges` and `takeDueActions`.

/// Lights the charges of this name, or without a name all. Returns whether there was any left to light.
bool lightCharges(const std::string& name, const Cause& cause, Demolition& demolition);
/// Those in its reach go off in the next frame, whatever their delay.
bool shakeCharges(const BlastAction& blast, const Cause& cause, Demolition& demolition);
/// The same for those that took a hard hit in the step that began with `before`.
void joltCharges(const PieceSet& before, Demolition& demolition);

} // namespace corbel
