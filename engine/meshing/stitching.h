#pragma once

#include "engine/meshing/closed_surface.h"

namespace corbel {

/// Welds corners that all but coincide, drops faces without area, and adds to each edge the corners that lie on it.
ClosedSurface stitched(const ClosedSurface& loose);

} // namespace corbel
