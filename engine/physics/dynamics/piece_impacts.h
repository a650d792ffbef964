#pragma once

#include "engine/physics/bodies/active_body.h"
#include "engine/physics/bodies/piece_set.h"

namespace corbel {

/// A hard hit as a moving piece takes it, from the ground, a standing block or another piece.
struct PieceImpact {
    PieceId piece = 0;
    Vec3 arm;                           ///< from its centre of mass, in its own axes
    Vec3 normal;                        ///< that pushes it
    double speed;                       ///< of closing, or that it lost if a contact passed a hit on to it
    double mass;                        ///< that the hit has to stop
    std::optional<PieceId> by;          ///< the other piece, if that was the faster
    std::optional<std::uint32_t> cause; ///< what set the faster of the two moving
    double energy = 0;                  ///< that the piece takes up at this point
    bool isSupported = false;           ///< the hit went on into something that does not move
};

/// For solved bodies, in the order of their pieces. Of one contact it takes each point that closed faster than
/// `slowest`, or at which a piece was stopped from such a speed.
std::vector<PieceImpact> impactsAmong(const std::vector<ActiveBody>& bodies, double slowest);

} // namespace corbel
