#pragma once

#include "editor/document/session.h"

namespace corbel {

/// The chosen scenario with the actions that were recorded since its run began. Without one, a new one of the run.
Scenario scenarioOfRun(Session& session);

/// Saves that scenario with these conditions, as one undo step.
void setConditions(Session& session, std::vector<Condition> conditions);

/// Makes a scenario of each of the session's dropped runs, as one undo step.
void keepDroppedRuns(Session& session);

/// Runs again with these actions, up to the frame that is shown. The chosen scenario gets them too, as one undo step.
void setActions(Session& session, std::vector<Action> actions);

} // namespace corbel
