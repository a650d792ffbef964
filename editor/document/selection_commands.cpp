#include "editor/document/selection_commands.h"

#include "engine/core/text.h"
#include "engine/edits/blueprint.h"
#include "engine/edits/thing_edits.h"
#include "engine/level/things/copies.h"

#include "engine/edits/frames/framing.h"
#include "engine/edits/part_edits.h"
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
    session.document().select({std::move(selection), std::move(objects)});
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
        return objects.contains({ObjectRef::Kind::Building, kind.building});
    };
    select(session, session.world().shown.ofKinds(isChosen), objects);
}

void growSelection(Session& session, Kinship kinship) {
    select(session, kinOf(session.document().selection().blocks, kinship, session.world().shown));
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
    session.apply(stepName, eraseAllOf(session.document().level(), session.document().selection()));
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
