#pragma once

#include "editor/scene/light/light_volume.h"
#include "engine/looks/sky_colors.h"

namespace corbel {

/// What an eye at this place brightens the picture by. It is 1 under the open sky, and follows the light indoors.
double exposureAt(const Vec3& eye, const LightVolume& light, const SkyColors& colors);

} // namespace corbel
