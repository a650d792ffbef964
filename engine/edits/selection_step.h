#pragma once

#include "engine/blocks/grid_move.h"
#include "engine/edits/block_edits.h"

namespace corbel {

/// Something done to the selection, which can be done again to another.
struct SelectionStep {
    enum class Kind : std::uint8_t { Move, Copy, Turn, Repaint, Rechisel };

    Kind kind;
    GridMove move;             ///< a turn or a mirroring keeps the selection in place, and is in its axes
    BlockKind brush;           ///< gives the material or the shape
    std::optional<Vec3> pivot; ///< of a turn by angles; by default that of the selection
};

/// `pieces` are what it must not be moved into.
Result<BlockEdit> editFor(const Level& level, const Selection& selection, const SelectionStep& step,
                          const PieceSet& pieces);

enum class Kinship : std::uint8_t { Building, Material, Joined };
/// Those of `among` that share this with one of `blocks`.
BlockGrid kinOf(const BlockGrid& blocks, Kinship kinship, BlockGrid among);
/// The side of the smallest block, in cells.
int finestSideIn(const BlockGrid& blocks);

/// The cells by which the selection moves in one step.
int strideOf(const Selection& selection);

} // namespace corbel
