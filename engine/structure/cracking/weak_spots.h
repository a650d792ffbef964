#pragma once

#include "engine/structure/cracking/failure.h"

namespace corbel {

/// Finds what lumps would hide: the places where single joints are overloaded, in the solve of every block that the
/// load overlay shows. They are in the blocks' grid and some way apart, and the worst comes first. `graph` has other
/// forces while it works.
Work findWeakSpots(Structure& graph, std::span<const BlockLoad> lasting, std::vector<Vec3>& spots);

} // namespace corbel
