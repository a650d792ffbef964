#pragma once

#include "engine/io/formats/gltf/colliders.h"
#include "engine/level/level.h"

namespace corbel {

/// Adds a node for each entity, with its properties as extras, and with its light or its mesh. With `colliders`, zones
/// are triggers. Returns warnings of meshes that could not be read.
std::vector<Problem> addEntityNodes(const Level& level, GltfBuilder& file, Colliders* colliders);

} // namespace corbel
