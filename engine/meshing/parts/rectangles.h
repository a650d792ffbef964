#pragma once

#include "engine/meshing/block_mesh.h"

namespace corbel {

/// Merges equal rectangles that share a whole edge. A chunk of a fine grid is small, so its faces end far too soon.
BlockMesh withRectanglesMerged(const BlockMesh& mesh);

} // namespace corbel
