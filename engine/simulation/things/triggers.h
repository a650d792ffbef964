#pragma once

#include "engine/simulation/demolition.h"

namespace corbel {

/// Each fires the triggers that are due, once. Their actions count from `frame`.
bool fireTriggersOfZone(const std::string& zone, int frame, const Cause& cause, Demolition& demolition);
void fireTriggersThatHold(int frame, const BuildingList& buildings, Demolition& demolition);

/// Takes the actions of fired triggers that are due in this frame, each with its cause.
std::vector<std::pair<Action, Cause>> takeDueActions(SimulationState& state);

/// Sets off the charges whose fuses have burnt down. Returns whether there were any.
bool setOffCharges(Demolition& demolition);

} // namespace corbel
