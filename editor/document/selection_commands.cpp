#include "editor/document/selection_commands.h"

#include "engine/core/text.h"
#include "engine/edits/blueprint.h"
#include "engine/edits/thing_edits.h"
#include "engine/level/things/copies.h"

#include "engine/edits/building_sizes.h"
#include "engine/edits/forms/changing.h"
#include "engine/edits/frames/framing.h"
#include "engine/edits/part_edits.h"
#include "engine/level/things/ownership.h"
#include <set>

namespace corbel {
namespace {

using StepKind = SelectionStep::Kind;

std::string nameOfStep(const SelectionStep& step) {
    const std::array names{Text::tr("Move"), Text::tr("Duplicate"),
                           step.move.mirrorAxis ? Text::tr("Mirror") : Text::tr("Turn"), Text::tr("Repaint"),
                           Text::tr("Rechisel")};
    return names[static_cast<std::size_t>(step.kind)];
}

/// Applies the edit, and keeps its blocks selected in their new form.
bool applyToSelection(Session& session, const std::string& name, const Result<BlockEdit>& edit, bool keepsOthers) {
    // What only rode along on the blocks is not selected.
    const bool selectsThings = !session.document().selection().idsOf(ObjectRef::Kind::Entity).empty();
    if (!session.apply(name, edit)) {
        return false;
    }
    BlockGrid selection = keepsOthers ? session.document().selection().blocks : edit->added;
    if (keepsOthers) {
        edit->added.forEach([&](const Block& block) { selection.insert(block); });
    }
    select(session, selection, selectsThings ? edit->things : std::set<ObjectRef>());
    return true;
}

} // namespace

void select(Session& session, const BlockGrid& blocks, std::set<ObjectRef> objects) {
    BlockGrid selection = blocks;
    blocks.forEach([&](const Block& block) {
        if (!(session.mode().isEditable(block))) {
            selection.erase(block);
        }
    });
    // An edit bundles the fine blocks that it has placed.
    const BlockGrid& all = session.document().level().blocks;
    const BlockGrid stale = selection.ofKinds([](const BlockKind& kind) { return kind.part.isFine(); });
    stale.forEach([&](const Block& block) { selection.erase(block); });
    stale.forEach([&](const Block& block) {
        all.forEachIn(block.cells(), [&](const Block& bundle) {
            if (!selection.at(bundle.cell)) {
                selection.insert(bundle);
            }
        });
    });
    std::optional<BuildingId> group = session.document().selection().group;
    const BuildingList& buildings = session.document().level().buildings;
    if (group &&
        !selection.ofKinds([&](const BlockKind& kind) { return !buildings.isWithin(kind.building, *group); }).empty()) {
        group.reset();
    }
    session.document().select({std::move(selection), std::move(objects), group});
    session.inspection().set({});
}

void selectBuildings(Session& session, const std::vector<BuildingId>& buildings) {
    std::set<ObjectRef> chosen;
    for (const BuildingId id : buildings) {
        chosen.insert({ObjectRef::Kind::Building, id});
    }
    selectObjects(session, chosen);
}

void selectObjects(Session& session, const std::set<ObjectRef>& objects) {
    const auto isChosen = [&](const BlockKind& kind) {
        return session.document().level().buildings.anyAbove(
            kind.building, [&](BuildingId id) { return objects.contains({ObjectRef::Kind::Building, id}); });
    };
    select(session, session.world().shown.ofKinds(isChosen), objects);
}

void enterGroup(Session& session, BuildingId group) {
    session.document().select({.group = group});
    selectBuildings(session, {group});
}

void selectGroupOf(Session& session, const Block& block) {
    const BuildingList buildings = session.document().level().buildings;
    const std::optional<BuildingId> entered = session.document().selection().group;
    BuildingId outermost = block.kind.building;
    while (outermost != entered && buildings[outermost].owner && (buildings[outermost].owner != entered)) {
        outermost = *buildings[outermost].owner;
    }
    if (buildings.withOwned({outermost}).size() > 1) {
        enterGroup(session, outermost);
    } else {
        selectBuildings(session, {outermost});
    }
}

std::optional<BuildingId> selectedBuilding(const Session& session) {
    const Level& level = session.document().applied();
    const BlockGrid& blocks = session.document().selection().blocks;
    const std::vector<BuildingId> outermost =
        blocks.empty() ? std::vector<BuildingId>() : outermostOf(wholeBuildingsIn(blocks, level), level.buildings);
    const auto isOutside = [&](const BlockKind& kind) {
        return !level.buildings.isWithin(kind.building, outermost[0]);
    };
    return outermost.size() == 1 && blocks.ofKinds(isOutside).empty() ? std::optional(outermost[0]) : std::nullopt;
}

void growSelection(Session& session, Kinship kinship) {
    const Selection kin{kinOf(session.document().selection().blocks, kinship, session.world().shown)};
    select(session, kinship == Kinship::Building ? kin.withOwned(session.document().level()).blocks : kin.blocks);
}

Result<BlockEdit> editFor(Session& session, const SelectionStep& step) {
    return editFor(session.document().level(), session.document().selection(), step, session.world().pieces);
}

void applyStep(Session& session, SelectionStep step) {
    Session::LastStep& last = session.lastStep();
    const BlockGrid& blocks = session.document().selection().blocks;
    const bool goesOn = last.step && last.selection.sameAs(blocks);
    const bool movesCopy = goesOn && step.kind == StepKind::Move && last.step->kind == StepKind::Copy;
    const bool restyles = step.kind == StepKind::Repaint || step.kind == StepKind::Rechisel;
    if (step.kind == StepKind::Turn && !step.move.frame.isWorld()) {
        // Turns in a row share their pivot, so that any which add up to none leave the blocks where they were.
        step.pivot = goesOn && last.step->pivot ? *last.step->pivot : pivotOf(blocks);
    }
    // The copy of a group lies beside that, and not within it.
    if (Selection selection = session.document().selection();
        step.kind == StepKind::Copy && selection.group && selection.group == selectedBuilding(session)) {
        selection.group.reset();
        session.document().select(selection);
    }
    if (applyToSelection(session, nameOfStep(step), editFor(session, step), restyles)) {
        last = {movesCopy ? SelectionStep{StepKind::Copy, last.step->move.then(step.move)} : step,
                session.document().selection().blocks};
    }
}

void repeatStep(Session& session) {
    if (const std::optional<SelectionStep> step = session.lastStep().step) {
        applyStep(session, *step);
    }
}

void duplicateSelection(Session& session, Face side) {
    constexpr int maxTries = 8;
    const Box box = session.selectedBlocksBox();
    const int width = (box.empty() ? cellsReachedBy(session.selectionBox()) : cellsCovering(box)).size()[side.axis];
    SelectionStep step{StepKind::Copy};
    for (int tries = 1; tries <= maxTries && (tries == 1 || !editFor(session, step)); ++tries) {
        step.move = shiftWithin(session.selectionFrame(), toMetres(side.step() * width * tries));
    }
    applyStep(session, step);
}

void eraseSelection(Session& session, const std::string& stepName) {
    const Selection& selection = session.document().selection();
    Level level = session.document().level();
    if (selection.path) {
        level.terrain = level.terrain.withEdit(selection.path->edit, std::nullopt);
        session.document().apply(stepName, std::move(level));
    } else if (selection.form) {
        session.apply(stepName, changeForm(level, *selection.form, std::nullopt, session.formSite()));
    } else {
        session.apply(stepName, eraseAllOf(level, selection));
    }
}

void regroupSelection(Session& session, std::optional<BuildingId> building) {
    Level level = session.document().level();
    const BuildingId id = building ? *building : level.addBuilding();
    applyToSelection(
        session, Text::tr("Regroup"),
        restyleBlocks(level, session.document().selection().blocks, [&](BlockKind& kind) { kind.building = id; }),
        true);
}

void makePrefabOfSelection(Session& session, const std::string& name) {
    applyToSelection(session, Text::tr("Make a prefab"),
                     makePrefab(session.document().level(), session.document().selection(), name), false);
}

std::set<BuildingId> selectedCopies(const Session& session) {
    return copiesAmong(session.document().selection().blocks, session.document().level());
}

void unlinkSelection(Session& session) {
    Level level = session.document().level();
    unlinkCopies(level, selectedCopies(session));
    session.document().apply(Text::tr("Unlink"), std::move(level));
}

void editBuildings(Session& session, std::span<const BuildingId> buildings, const std::string& stepName,
                   const std::function<void(Building&)>& change) {
    Level level = session.document().level();
    for (const BuildingId id : buildings) {
        change(level.buildings.edit(id));
    }
    session.document().apply(stepName, std::move(level));
    const Selection before = session.document().selection();
    select(session, before.blocks, before.objects);
}

void giveTo(Session& session, std::span<const ObjectRef> objects, std::optional<BuildingId> owner,
            const std::string& folder) {
    const Level& before = session.document().level();
    Level level = before;
    bool changes = false;
    bool changesOwners = false;
    const auto give = [&](auto& object) {
        changesOwners = std::exchange(object.owner, owner) != owner || changesOwners;
        if constexpr (requires { object.folder; }) {
            changes = std::exchange(object.folder, folder) != folder || changes;
        }
    };
    for (const auto& [kind, id] : objects) {
        if (kind == ObjectRef::Kind::Building) {
            give(level.buildings.edit(id));
            level.buildings.edit(id).owner = before.buildings[id].owner;
            if (const Result<void> given = setOwner(level, id, owner); !given) {
                session.notify(given.error().cause);
                return;
            }
        } else if (kind == ObjectRef::Kind::Link) {
            give(level.links.edit(id));
        } else {
            Entity entity = level.entities[id];
            give(entity);
            level.entities.set(id, entity);
        }
    }
    if (changes || changesOwners) {
        session.document().apply(changesOwners ? Text::tr("Give to another owner") : Text::tr("Move to a folder"),
                                 std::move(level));
    }
}

void renameObject(Session& session, const ObjectRef& object, const std::string& name) {
    Level level = session.document().level();
    if (object.kind == ObjectRef::Kind::Building && level.buildings[object.id].name != name) {
        level.renameBuilding(object.id, name);
        session.document().apply(Text::tr("Rename building"), std::move(level));
    } else if (object.kind == ObjectRef::Kind::Entity && level.entities[object.id].name != name) {
        Entity entity = level.entities[object.id];
        entity.name = name;
        level.entities.set(object.id, entity);
        session.document().apply(Text::tr("Rename entity"), std::move(level));
    }
}

} // namespace corbel
