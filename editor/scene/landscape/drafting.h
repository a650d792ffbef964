#pragma once

#include "editor/scene/picture.h"

namespace corbel {

/// Turns the picture of a `Camera::drafting` into a drawing: evenly lit, and without sky or plants. From the front or
/// the side, the ground and the water become their section in the working plane, drawn behind all else.
void makeDrafting(Picture& picture);

} // namespace corbel
