#pragma once

#include "engine/io/json/json_stream.h"
#include "engine/level/level.h"

namespace corbel {

/// An action as a scenario has it in a level file, which is the same on every platform.
std::string actionBytes(const Action::Operation& operation, const MaterialTable& materials);

/// Each throws a ReadError. A frame is ignored, and an unknown field is refused.
Action::Operation readActionJson(const Json& json, const Level& level);
Action::Operation readActionBytes(std::string_view bytes, const Level& level);

} // namespace corbel
