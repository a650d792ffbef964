#pragma once

#include "engine/core/error.h"
#include "engine/level/level.h"

namespace corbel {

struct LoadedLevel {
    Level level;
    std::vector<Problem> warnings;
    bool isBuildingFile = false;
    std::size_t prefabDepth = 0; ///< of the copies in it, which is 0 without any
    bool hasOwners = true;       ///< false before version 3, when all of a prefab was one building
};

} // namespace corbel
