#pragma once

#include "engine/blocks/parts/bundles.h"
#include "engine/blocks/parts/members.h"
#include "engine/edits/block_edits.h"

namespace corbel {

/// The same cells, counted from the origin of the world's own grid. Shapes are worked out there for every part.
BlockRun onWorldGrid(BlockRun run);
/// The way back.
BlockRun onGridOf(PartRef part, BlockRun run);

/// Makes an edit that knows only the world's own grid to the blocks of any grid that are among `cells`.
Result<BlockEdit> editOnGridOf(PartRef part, const IntBox& cells, const Level& level,
                               const std::function<Result<BlockEdit>(const Level& local)>& edit);

/// Replaces the bundles that a run cuts into with their blocks. A fine run also splits the larger cubes of its frame
/// into blocks of its own size.
void splitBlocksCutBy(const BlockRun& cut, const BlockTest& isEditable, Level& level);

/// Splits what the runs cut into, and returns the editable blocks that then have a cell in one. Those of other parts of
/// a run's frame count if their centres lie in it. A run of a beam's segments stands for the whole beam.
BlockGrid cutOutBlocks(std::span<const BlockRun> runs, const BlockTest& isEditable, Level& level);

/// What blocks turn about: the point of their grid that is next below their middle. It stays the same through a turn.
Vec3 pivotOf(const BlockGrid& blocks);
/// By the angles of `angles`, about a pivot.
GridMove turnAbout(const Vec3& pivot, const Frame& angles);

} // namespace corbel
