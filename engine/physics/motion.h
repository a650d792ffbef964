#pragma once

#include "engine/physics/mover.h"

namespace corbel {

/// For each mover, the most that its contacts can resist its spin with, in newton metres.
std::vector<double> rollingTorques(const std::vector<Mover>& movers);

/// Moves a piece on by one frame: as the solver found, or in free flight.
void advancePiece(Piece& piece, const Mover& mover, double rollingTorque);

/// In joules.
double kineticEnergy(const Piece& piece);

} // namespace corbel
