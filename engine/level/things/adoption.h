#pragma once

#include "engine/core/error.h"
#include "engine/level/level.h"

namespace corbel {

/// The blocks and things of `source` in terms of another table of materials, which gains those that they use. Damage
/// and the unknown fields of blocks stay behind, and so do prefabs of which it has no copy.
Result<Level> withMaterials(const Level& source, MaterialTable materials);

/// All blocks and things of a blueprint as one. Its loose and its owned buildings become members.
Assembly assemblyOf(const Level& level);

} // namespace corbel
