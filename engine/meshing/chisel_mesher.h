#pragma once

#include "engine/meshing/block_mesher.h"

namespace corbel {

/// Whether the true shape of a block fills this side of this cell.
bool coversSide(const BlockGrid& blocks, const Cell& cell, Face side);

/// Adds the facets of a chiselled block that its neighbours do not cover.
void meshChiselledBlock(const BlockGrid& blocks, const Block& block, const Cell& origin, BlockMesh& mesh);

} // namespace corbel
