#pragma once

#include "editor/scene/picture.h"
#include "editor/tools/preview.h"

namespace corbel {

/// The tool in the player's hand, as the picture's camera sees it.
void addHeld(const Preview::Held& held, Picture& picture);

} // namespace corbel
