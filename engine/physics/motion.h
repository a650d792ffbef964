#pragma once

#include "engine/physics/mover.h"

namespace corbel {

/// Moves a piece on by one frame: as the solver found, or in free flight. `rollingTorque` is the most, in newton metres,
/// that its round contacts can resist its spin with.
void advancePiece(Piece& piece, const Mover& mover, double rollingTorque);

/// In joules.
double kineticEnergy(const Piece& piece);

} // namespace corbel
