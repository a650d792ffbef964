#pragma once

#include "engine/blocks/block.h"

namespace corbel {

/// The whole surface of some blocks, and nothing of where they lie against each other. It is watertight: faces meet
/// only at whole edges, with the very same corners, so there is no T-junction.
struct ClosedSurface {
    struct Corner {
        Vec3 position;
        Vec3 normal;
    };
    /// A convex polygon, counter-clockwise seen from outside.
    struct Face {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        MaterialId material = 0;
        bool isRound = false;
        bool hasStraightCorners = false; ///< where a corner of another face lies on its edge
    };

    std::vector<Corner> corners;
    std::vector<Face> faces;
};

/// Welds corners that all but coincide, drops faces without area, and adds to each edge the corners that lie on it, and
/// those of `morePoints`.
ClosedSurface stitched(const ClosedSurface& loose, std::span<const Vec3> morePoints);

} // namespace corbel
