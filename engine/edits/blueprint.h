#pragma once

#include "engine/edits/block_edits.h"

namespace corbel {

// A blueprint is a small level around its own origin: what a building file and the clipboard hold. Its first building
// has all its plain blocks. Any others are loose, linked copies, owned or owners. If the first has a name, it owns all
// that has no other owner.

/// Of some of a level's blocks and entities, with the things that go with them and the materials that they use. It has
/// a name if the blocks are one whole building, with or without what that owns.
Level blueprintOf(const Selection& chosen, const Level& level);

/// One linked copy of a prefab of `level`, or of all that a blueprint holds.
Level linkedBlueprint(const Prefab& prefab, const Level& level);
Level linkedBlueprint(const Level& blueprint);

/// Places a blueprint, which is in the level's materials, once for each move. Its plain blocks fill the free cells. It
/// fails if nothing fits, or if the first move has a linked copy that does not.
Result<BlockEdit> placeBlueprint(const Level& level, const Level& blueprint, std::span<const GridMove> moves,
                                 const PieceSet& rubble);

/// Makes the selection a prefab, and its first linked copy.
Result<BlockEdit> makePrefab(const Level& level, const Selection& chosen, const std::string& name);

} // namespace corbel
