#pragma once

#include "engine/physics/bodies/contact.h"

namespace corbel {

/// All that one contact did in a frame.
struct ContactBlow {
    PieceId piece = 0;
    PieceId other = 0;
    Vec3f impulse{0};     ///< on the piece; the other took the opposite
    Vec3f moment{0};      ///< of that impulse, about the piece's centre of mass
    Vec3f otherMoment{0}; ///< of the same impulse, about the other's
};

} // namespace corbel
