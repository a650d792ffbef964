#pragma once

#include "engine/simulation/changes/demolition.h"
#include "engine/simulation/failure/breakage.h"
#include "engine/simulation/loads/contact_loads.h"

namespace corbel {

/// What one frame's loads do to a piece. It is worked out apart from the state, so that pieces can be done in parallel.
struct PieceFailure {
    PieceId id = 0;
    Failure failure;
    double force = 0; ///< the sum of the sizes of the forces on it
    Effort effort = 0;
    Cause cause;
    std::shared_ptr<PieceJob> unfinished; ///< if it takes more than one frame. Nothing has failed then.
};

/// Analyses the pieces that moved in a step, the most urgent first, within the effort that each collapse has left.
/// Most pieces are too small to fail, or were analysed lately, and cost next to nothing. One that its crowd spares has
/// a result with only its force.
std::vector<PieceFailure> analysePieces(const StepContacts& step, const Demolition& demolition);

/// One piece under the impulses of a hit, which closed at `speed`.
PieceFailure analyseStruckPiece(PieceId id, const StepContacts& step, double speed, Effort allowed,
                                const Demolition& demolition);

/// Crushes the pieces that were pressed from two sides harder than they can bear. No joint need lie across that way.
void crushSqueezed(const StepContacts& step, Breakage& breakage, Demolition& demolition);

/// Goes on with the analyses that earlier frames left unfinished. Returns whether a piece gave way.
bool solvePieces(Demolition& demolition);

void applyFailure(const PieceFailure& result, Demolition& demolition);

} // namespace corbel
