#pragma once

#include "engine/core/progress.h"
#include "engine/physics/bodies/piece_set.h"

#include <vector>

namespace corbel {

/// The loads in one piece, for showing. The rules do not read them.
struct PieceLoad {
    PieceId id = 0;
    std::vector<double> loads; ///< of each block's worst joint, uncracked; empty if the solve did not converge
};

/// For each piece that has joints, under the contacts of the last frame in which it moved, less its own inertia.
/// It throws if it is cancelled.
std::vector<PieceLoad> loadsInPieces(const PieceSet& pieces, const MaterialTable& materials,
                                     const Progress* progress = nullptr);

} // namespace corbel
