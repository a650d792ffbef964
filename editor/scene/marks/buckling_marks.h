#pragma once

#include "editor/scene/picture.h"
#include "engine/structure/cracking/failure.h"

namespace corbel {

/// Draws the shape that a structure would buckle in, and its share of the critical load.
void addBucklingShape(const BucklingShape& shape, Picture& picture);

} // namespace corbel
