#pragma once

#include "engine/meshing/closed_surface.h"

namespace corbel {

/// Welds corners that all but coincide, drops faces without area, and adds to each edge the corners that lie on it, and
/// those of `morePoints`.
ClosedSurface stitched(const ClosedSurface& loose, std::span<const Vec3> morePoints);

} // namespace corbel
