#pragma once

#include "engine/blocks/grid_move.h"

namespace corbel {

/// The frame that all of these are in, if there is one.
std::optional<Frame> commonFrameOf(const BlockGrid& blocks);
/// That one, or else the frame that has most of their volume.
Frame mainFrameOf(const BlockGrid& blocks);
/// In a frame's axes.
Box boundsIn(const Frame& frame, const BlockGrid& blocks);
/// The grid and the side of the largest block, for blocks of one frame. Beams count as the smallest.
BlockKind coarsestKindIn(const BlockGrid& blocks);

/// `first`, followed by a move that is given in a frame's axes.
GridMove moveWithin(const Frame& frame, const GridMove& move, const GridMove& first = {});
GridMove shiftWithin(const Frame& frame, const Vec3& metres);
/// For a move that does not mirror.
Pose poseOf(const GridMove& move);

/// The same blocks as blocks of `frame` if they lie on its grid, and else as they are.
BlockRun regridded(const BlockRun& run, const Frame& frame);
/// The same box in blocks of a size that is no larger.
BlockRun refined(const BlockRun& box, double size);

} // namespace corbel
