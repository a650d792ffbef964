#pragma once

#include "engine/physics/bodies/collider.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// Adds the manifolds between a solid and the terrain. It reads the field only where the solid is near it.
void collideWithGround(const Collider& collider, GroundField& ground, std::vector<PartManifold>& found);

} // namespace corbel
