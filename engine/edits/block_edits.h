#pragma once

#include "engine/blocks/grid_move.h"
#include "engine/core/error.h"
#include "engine/edits/selection.h"
#include "engine/level/level.h"
#include "engine/physics/bodies/piece_set.h"
#include "engine/terrain/ground_field.h"

namespace corbel {

/// A level as an edit would leave it. Tools show one as a preview, and apply the same when the button comes up.
struct BlockEdit {
    Level level;
    BlockGrid added;
    BlockGrid removed;
    std::set<ObjectRef> things;                      ///< that it adds, changes or removes
    std::map<BuildingId, BuildingId> wholeBuildings; ///< that it moves or copies, each with what it becomes
};

/// Why these blocks cannot be in the level, wherever the others are.
std::optional<std::string> limitPassedBy(const IntBox& cells, std::int64_t count, const BlockGrid& standing);

/// Why this block cannot be placed, if that is so.
std::optional<std::string> obstacleTo(const Block& block, const BlockGrid& standing, const PieceSet& pieces);

/// Places the blocks whose cells are free of blocks and rubble. Without a name they join a building that they touch,
/// if there is one. It fails if none fits.
Result<BlockEdit> placeBlocks(const Level& level, std::span<const BlockRun> runs, const PieceSet& rubble,
                              const std::string& buildingName = "");
Result<BlockEdit> placeBlocksIn(BuildingId building, const Level& level, std::span<const BlockRun> runs,
                                const PieceSet& rubble);
BlockEdit eraseBlocks(const Level& level, const BlockGrid& blocks);
/// `change` must leave a block's size as it is. Only those that it changes count as removed and added.
BlockEdit restyleBlocks(const Level& level, const BlockGrid& blocks, const std::function<void(BlockKind&)>& change);
/// All or nothing. The copy of a whole building is a new building, which is linked if that was, and owns the copies of
/// what that owns.
Result<BlockEdit> moveBlocks(const Level& level, const BlockGrid& blocks, const GridMove& move, bool copies,
                             const PieceSet& rubble);
/// Carries each building's lowest layer, among `blocks`, down until no gap is left under it.
Result<BlockEdit> extendFoundations(const Level& level, const BlockGrid& blocks, GroundField& ground,
                                    const PieceSet& rubble);

/// Removes the piece of kept rubble that lies as `piece` does.
void eraseRubble(Level& level, const Piece& piece);

} // namespace corbel
