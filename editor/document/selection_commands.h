#pragma once

#include "editor/document/session.h"
#include "engine/edits/selection_step.h"

/// Choosing blocks, and what is done to all the chosen ones at once. What cannot be done leaves a notice.
namespace corbel {

/// Selects those of `blocks` that are shown and not locked. Any outside the group that was entered leave that.
void select(Session& session, const BlockGrid& blocks, std::set<ObjectRef> objects = {});
/// With the blocks of the buildings among them, and of all that those own.
void selectObjects(Session& session, const std::set<ObjectRef>& objects);
void selectBuildings(Session& session, const std::vector<BuildingId>& buildings);

/// Selects the outermost building that holds a block, within the group that was entered. One that owns other buildings
/// is entered in turn.
void selectGroupOf(Session& session, const Block& block);
/// Selects a building, and enters it.
void enterGroup(Session& session, BuildingId group);
/// The one building that is selected whole, with all that it owns and nothing else.
std::optional<BuildingId> selectedBuilding(const Session& session);

/// Adds all that shares this with a selected block.
void growSelection(Session& session, Kinship kinship);

Result<BlockEdit> editFor(Session& session, const SelectionStep& step);
void applyStep(Session& session, SelectionStep step);
/// A copy that was then moved repeats as one step.
void repeatStep(Session& session);
/// Puts a copy in the nearest free place toward a side of the selection's frame.
void duplicateSelection(Session& session, Face side);
void eraseSelection(Session& session, const std::string& stepName);
/// Into this building, or into a new one.
void regroupSelection(Session& session, std::optional<BuildingId> building);
void makePrefabOfSelection(Session& session, const std::string& name);
/// The linked copies that have a selected block.
std::set<BuildingId> selectedCopies(const Session& session);
void unlinkSelection(Session& session);

/// Hiding or locking them also takes them out of the selection.
void editBuildings(Session& session, std::span<const BuildingId> buildings, const std::string& stepName,
                   const std::function<void(Building&)>& change);
/// Gives buildings, entities and links to another owner, or to none, and files them in a folder, or in none.
void giveTo(Session& session, std::span<const ObjectRef> objects, std::optional<BuildingId> owner,
            const std::string& folder);
/// A building or an entity.
void renameObject(Session& session, const ObjectRef& object, const std::string& name);

} // namespace corbel
