#pragma once

#include "engine/io/json/json_field.h"
#include "engine/level/level.h"

namespace corbel {

/// `level` has its buildings, zones and scenarios already.
Challenge readChallenge(const Field& field, const Level& level, FieldWarnings& warnings);
std::string challengeText(const Challenge& challenge, const Level& level);

} // namespace corbel
