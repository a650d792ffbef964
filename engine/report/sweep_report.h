#pragma once

#include "engine/simulation/testing/sweep.h"

namespace corbel {

std::string sweepJson(const StrengthSweep& sweep);
std::string sweepText(const StrengthSweep& sweep);

} // namespace corbel
