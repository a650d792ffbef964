#pragma once

#include "engine/physics/solid.h"

namespace corbel {

/// Drops the manifolds, all between the same two bodies, that would catch on a seam: those with a part whose surface
/// only continues one that another manifold already rests on or meets first.
void dropSeamContacts(std::vector<PartManifold>& found);

} // namespace corbel
