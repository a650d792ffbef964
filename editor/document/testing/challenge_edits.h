#pragma once

#include "editor/document/session.h"

namespace corbel {

/// As one undo step. A challenge that has no goal left is removed.
void setChallenge(Session& session, Challenge challenge);

/// Keeps the game that has just been won as the challenge's solution, in place of any earlier one.
void keepAsSolution(Session& session);

} // namespace corbel
