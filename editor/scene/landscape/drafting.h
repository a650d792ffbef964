#pragma once

#include "editor/scene/picture.h"

namespace corbel {

/// Turns the picture of a `Camera::drafting` into a drawing: evenly lit, and without a sky. From the front or
/// the side, the ground and the water become their section in the working plane, drawn behind all else, and plants are
/// left out.
void makeDrafting(Picture& picture);

} // namespace corbel
