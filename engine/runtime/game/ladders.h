#pragma once

#include "engine/runtime/character_query.h"

namespace corbel {

/// Whether a walker has a ladder within reach: three or more short, thin, level beams, one over the other. With a
/// `heading` it must lie that way.
bool isAtLadder(const Vec3& feet, const Vec3& heading, const SolidWorld& world);

} // namespace corbel
