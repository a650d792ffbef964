#pragma once

#include "engine/edits/block_edits.h"

namespace corbel {

/// The things that go with a selection.
struct Cargo {
    std::set<EntityId> entities;                 ///< those that are selected, on its blocks, or owned by its buildings
    std::map<LinkId, std::array<bool, 2>> links; ///< with which of their ends lie in its blocks

    Cargo(const Selection& selection, const Level& level);
};

/// Moves or copies the blocks with all that is on them or that they own, and the selected entities. A link is copied if
/// both its blocks are.
Result<BlockEdit> moveSelection(const Level& level, const Selection& chosen, const GridMove& move, bool copies,
                                const PieceSet& rubble);

/// Mirrors or turns entities about their common centre, and then turns them by `degrees` more.
BlockEdit turnEntities(const Level& level, const Selection& selection, const GridMove& turn, double degrees = 0);

/// Takes out its blocks and things, with all that they own. The copies of a prefab that goes are unlinked.
BlockEdit eraseAllOf(const Level& level, const Selection& chosen);

/// Each fails past the level's limits. A zone or a camera gets a number if its name is taken.
Result<void> addEntity(Entity entity, BlockEdit& edit);
Result<void> addLink(const Link& link, BlockEdit& edit);

/// The linked copy that an entity is on, if any.
std::optional<BuildingId> copyUnder(const Entity& entity, const Level& level);

} // namespace corbel
