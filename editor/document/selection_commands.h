#pragma once

#include "editor/document/session.h"
#include "engine/edits/selection_step.h"

/// Choosing blocks, and what is done to all the chosen ones at once. What cannot be done leaves a notice.
namespace corbel {

/// Selects those of `blocks` that are shown and not locked.
void select(Session& session, const BlockGrid& blocks, std::set<ObjectRef> objects = {});
/// With the blocks of the buildings among them.
void selectObjects(Session& session, const std::set<ObjectRef>& objects);
void selectBuildings(Session& session, const std::vector<BuildingId>& buildings);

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
/// A building or an entity.
void renameObject(Session& session, const ObjectRef& object, const std::string& name);

} // namespace corbel
