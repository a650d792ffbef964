#pragma once

#include "engine/meshing/block_mesh.h"

namespace corbel {

/// The same surface, with its long faces cut at each multiple of `spacing` so that they can bend.
BlockMesh subdivided(const BlockMesh& mesh, double spacing);

} // namespace corbel
