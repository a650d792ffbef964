#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/meshing/block_mesh.h"

namespace corbel {

/// The segments of a beam that are in one chunk, in the beam's own axes. Each row of one material is one prism.
BlockMesh meshSegments(const BlockGrid& blocks, const Int3& key, const Cell& origin);

/// Adds the prism of a row of segments, with the ends that are asked for.
void addPrism(const BlockRun& row, const Cell& origin, std::array<bool, 2> ends, BlockMesh& mesh);

} // namespace corbel
