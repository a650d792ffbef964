#pragma once

#include "engine/simulation/ties/ties.h"

namespace corbel {

/// What is drawn where a tie has opened: a short length of the bent member, or the bars that cross the crack.
struct Bend {
    std::uint32_t id; ///< the same for as long as it lasts, as are its blocks
    Pose pose;
    std::vector<Block> blocks; ///< in grid order; segments of beams
};

/// `gridOf(piece)` is where a piece's grid is shown.
std::vector<Bend> bendsOf(const Ties& ties, const MaterialTable& materials, const std::function<Pose(PieceId)>& gridOf);

} // namespace corbel
