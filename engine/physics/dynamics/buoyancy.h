#pragma once

#include "engine/core/tuning.h"
#include "engine/physics/bodies/piece.h"

namespace corbel {

/// The part of a piece that lies under the water. Water fills whatever is hollow.
struct Displacement {
    double volume = 0;
    Vec3 moment{0};        ///< the volume times its centre, from the piece's centre of mass
    double waterplane = 0; ///< the area in which the surface cuts the piece
};

/// Exact for flat faces at any tilt.
Displacement displacementOf(const Piece& piece, double water);

/// Sets the piece's buoyancy for the coming frame, and applies that frame's righting moment and drag.
void applyWater(Piece& piece, double water, const Tuning& tuning);

} // namespace corbel
