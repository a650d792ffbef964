#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/meshing/block_mesh.h"

namespace corbel {

/// The surface of one chunk's cubes, with covered faces left out and the rest merged into rectangles (greedy meshing),
/// and of the chiselled blocks that start in it.
BlockMesh meshChunk(const BlockGrid& blocks, const Int3& key, const Cell& origin);

BlockMesh meshBlocks(const BlockGrid& blocks, const Cell& origin = Cell(0));

} // namespace corbel
