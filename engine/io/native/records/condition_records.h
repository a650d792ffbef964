#pragma once

#include "engine/io/json/json_field.h"
#include "engine/level/buildings.h"
#include "engine/level/condition.h"

namespace corbel {

/// `frames` is the length of its scenario.
Condition readCondition(const Field& field, const BuildingList& buildings, int frames);
std::string conditionText(const Condition& condition);

} // namespace corbel
