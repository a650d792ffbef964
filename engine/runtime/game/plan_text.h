#pragma once

#include "engine/core/error.h"
#include "engine/level/level.h"

namespace corbel {

/// A plan as one word, which names its level and its physics. It refuses actions that no tool of a challenge gives.
Result<std::string> planText(std::span<const Action> actions, const Level& level);

/// Finds a plan in a text, however that was wrapped or quoted. It refuses one that is damaged, or that is for another
/// level or revision of the physics.
Result<std::vector<Action>> readPlan(std::string_view text, const Level& level);

} // namespace corbel
