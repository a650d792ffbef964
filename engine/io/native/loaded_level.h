#pragma once

#include "engine/core/error.h"
#include "engine/level/level.h"

namespace corbel {

struct LoadedLevel {
    Level level;
    std::vector<Problem> warnings;
    bool isBuildingFile = false;
};

} // namespace corbel
