#pragma once

#include "engine/simulation/changes/demolition.h"

namespace corbel {

/// Each fires the triggers that are due, once. Their actions count from `frame`.
bool fireTriggersOfZone(const std::string& zone, int frame, const Cause& cause, Demolition& demolition);
void fireTriggersThatHold(int frame, Demolition& demolition);

/// Takes the actions of fired triggers that are due in this frame, each with its cause.
std::vector<std::pair<Action, Cause>> takeDueActions(int frame, ThingStates& things);

} // namespace corbel
