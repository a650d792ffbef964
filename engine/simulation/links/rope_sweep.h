#pragma once

#include "engine/physics/contacts/static_world.h"
#include "engine/simulation/state/anchors.h"

namespace corbel {

/// A straight stretch of rope at the start and at the end of a step.
struct RopeSweep {
    std::array<Vec3, 2> before;
    std::array<Vec3, 2> after;
};

/// Where a stretch of rope first meets a solid.
struct RopeTouch {
    double time = 0; ///< as a share of the step
    Anchor anchor;   ///< just outside the solid
    Vec3 outward;    ///< in the solid's grid
};

/// The sweep is in the grid of `holder`, which is a piece, `standingBlocksId` or `groundId`. A stretch that began the
/// step through that solid does not meet it. `clearances` are the lengths at its two ends that meet nothing.
std::optional<RopeTouch> firstTouchOf(const RopeSweep& sweep, const std::array<double, 2>& clearances, PieceId holder,
                                      const PieceSet& pieces, StaticWorld& staticWorld);

} // namespace corbel
