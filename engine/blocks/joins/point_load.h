#pragma once

#include "engine/blocks/block.h"

namespace corbel {

/// What a link does to a block, all in that block's grid.
struct PointLoad {
    Cell cell{0};
    Vec3 at{0};
    Vec3 force{0};
    Vec3 moment{0}; ///< about `at`

    bool operator==(const PointLoad&) const = default;
};

} // namespace corbel
