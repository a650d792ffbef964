#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/blocks/shape_geometry.h"
#include "engine/meshing/block_mesh.h"

namespace corbel {

/// Whether the true shape of a block fills this side of this cell.
bool coversSide(const BlockGrid& blocks, const Cell& cell, Face side);

/// A bit, by the face's index, for each side of a chiselled block that its neighbours hide.
unsigned hiddenSidesOf(const BlockGrid& blocks, const Block& block, const ShapeGeometry& geometry);

/// Adds the facets of a chiselled block, but for those in its hidden sides, at the scale of the world's own grid.
void meshChiselledBlock(const Block& block, const ShapeGeometry& geometry, unsigned hiddenSides, const Cell& origin,
                        BlockMesh& mesh);

} // namespace corbel
