#pragma once

#include "engine/meshing/terrain_mesh.h"

namespace corbel {

/// Linear, and without the fine grain. Vertices lie a metre apart, so grass turns to rock more gently than on screen.
Vec3f groundColorOf(const TerrainVertex& vertex, const Vec3& point);

} // namespace corbel
