#pragma once

#include "engine/blocks/block_grid.h"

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

/// Positions are relative to `origin`. With `share`, it has only the faces of the blocks that start in those cells, and
/// closes together with the other shares. Its edges on their borders have a corner at every cell, as theirs do.
ClosedSurface closedSurfaceOf(const BlockGrid& blocks, const Cell& origin, const IntBox& share = BlockGrid::allCells());

/// How many facets a block of this shape has there.
std::size_t closedFacetCount(Shape shape);

} // namespace corbel
