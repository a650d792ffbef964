#pragma once

#include "engine/io/json/json_field.h"
#include "engine/level/level.h"

namespace corbel {

/// `frames` is the length of its scenario. With no level, the names in it are not looked up.
Condition readCondition(const Field& field, const Level* level, int frames);
std::string conditionText(const Condition& condition);

/// A condition that may have a `text`.
Challenge::Goal readGoal(const Field& field, const Level& level, int frames);
std::string goalText(const Challenge::Goal& goal);

} // namespace corbel
