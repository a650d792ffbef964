#pragma once

#include "engine/simulation/demolition.h"
#include "engine/simulation/rules/physical/contact_loads.h"
#include "engine/simulation/rules/physical/physical_settings.h"

namespace corbel {

/// What one frame's loads do to a piece. It is worked out apart from the state, so that pieces can be done in parallel.
struct PieceFailure {
    PieceId id = 0;
    Failure failure;
    double force = 0; ///< the sum of the sizes of the forces on it
    Effort effort = 0;
    Cause cause;
};

/// The loads on the joints of a piece: its contacts, less its own inertia and spin. `piece` is as it was when the
/// contacts were found.
std::vector<BlockLoad> loadsWithin(const JointGraph& graph, const Piece& piece, const ContactLoads& contacts);

/// Looks at the joints of the pieces that moved in a step, the most urgent first, within the effort that `state` has
/// left. Most pieces are too small to fail, or were looked at lately, and cost next to nothing.
std::vector<PieceFailure> loadPieces(const StepContacts& step, SimulationState& state, const MaterialTable& materials,
                                     const PhysicalSettings& settings);

/// One piece under the impulses of a hit, which closed at `speed`.
PieceFailure strikePiece(PieceId id, const StepContacts& step, double speed, Effort allowed,
                         const MaterialTable& materials, const PhysicalSettings& settings);

void carryOut(const PieceFailure& result, const Cause& cause, Demolition& demolition);

} // namespace corbel
