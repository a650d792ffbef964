#pragma once

#include "engine/physics/solid.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// Adds the manifolds between a solid and the terrain. It reads the field only where the solid is near it.
void collideWithGround(const Solid& solid, GroundField& ground, std::vector<PartManifold>& found);

} // namespace corbel
