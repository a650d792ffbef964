#pragma once

#include "engine/core/tuning.h"
#include "engine/physics/bodies/active_body.h"

namespace corbel {

/// For each body, the most that its contacts can resist its spin with, in newton metres.
std::vector<double> rollingTorques(const std::vector<ActiveBody>& bodies, const Tuning& tuning);

/// A fragment whose fall is stopped digs into the ground or the heap. That brakes its tumbling, which friction alone
/// would only feed. `lostFall` is the downward speed that it lost.
void gouge(Piece& piece, double lostFall, const Tuning& tuning);

/// Moves a piece on by one frame: as the solver found, or in free flight.
void advancePiece(Piece& piece, ActiveBody& body, double rollingTorque, const Tuning& tuning);

/// In joules.
double kineticEnergy(const Piece& piece);

} // namespace corbel
