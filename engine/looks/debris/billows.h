#pragma once

#include "engine/looks/patterns.h"

namespace corbel {

/// A puff of dust seen from the front: its slopes to the right and up around 0.5, how much it hides, and the same for
/// a puff of drops. It is clear at the rim of the disc that fills the square.
std::vector<Texel> paintBillow();

} // namespace corbel
