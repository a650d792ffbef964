#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/meshing/closed/closed_surface.h"

namespace corbel {

/// Positions are relative to `origin`. With `share`, it has only the faces of the blocks that start in those cells, and
/// closes together with the other shares. Its edges on their borders have a corner at every cell, as theirs do.
ClosedSurface closedSurfaceOf(const BlockGrid& blocks, const Cell& origin, const IntBox& share = BlockGrid::allCells());

/// How many facets a block of this shape has there.
std::size_t closedFacetCount(Shape shape);

} // namespace corbel
