#include "engine/edits/forms/keeping.h"

#include "engine/edits/forms/leaves.h"
#include "engine/edits/forms/replay.h"
#include "engine/edits/shapes/forms.h"

namespace corbel {
namespace {

bool isWorthARecord(const FormRecord& form) {
    if (form.purpose == FormRecord::Purpose::Beams) {
        return form.beams.form != BeamForm::Single;
    }
    return form.purpose != FormRecord::Purpose::Erase && form.spec.box.size() > 1 &&
           form.spec.box.size() <= limits::solvedBlocks;
}

/// Forgets the forms of which nothing is left.
FormList formsLeftOf(BuildingId building, const Level& level, GroundField& ground) {
    FormList forms = level.buildings.contains(building) ? level.buildings[building].forms : FormList();
    const std::vector<bool> isLeft = FormReplay(forms, building, ground).formsLeftIn(level.blocks);
    std::size_t index = 0;
    std::erase_if(forms.records, [&](const FormRecord&) { return !isLeft[index++]; });
    pruneFound(level, forms);
    return forms;
}

/// Where a new form has filled what was erased from an older one, the record must say that it was.
void noteGaps(const FormReplay& replay, const Level& before, const BlockGrid& added, FormList& forms) {
    std::vector<Block> erased = replay.inTheWayOf(added);
    std::erase_if(erased,
                  [&](const Block& block) { return block.kind.part.isBeam() || before.blocks.firstIn(block.cells()); });
    std::ranges::for_each(erased, [](Block& block) { block.kind = block.kind.plain(); });
    for (const BlockRun& run : mergeIntoRuns(erased)) {
        forms.records.push_back({FormRecord::Purpose::Erase, {.box = run}});
    }
}

} // namespace

void noteFound(const FormRecord& form, const FormReplay& replay, BuildingId building, const Level& level,
               GroundField& ground, FormList& forms) {
    BlockGrid known;
    for (const BlockRun& run : forms.found) {
        if (!known.firstInTheWayOf(run)) {
            known.insert(run);
        }
    }
    std::vector<Block> found;
    const auto note = [&](Block block) {
        if (block.kind.building == building && !block.kind.part.isBeam() && !known.firstIn(block.cells()) &&
            !replay.at(block.cell)) {
            known.insert(block);
            block.kind.building = block.kind.note = 0;
            found.push_back(block);
        }
    };
    for (const BlockRun& run : runsOf(form, {}, ground).value_or(std::vector<BlockRun>())) {
        // An opening has a lintel and a frame around its hole.
        level.blocks.forEachIn(run.cells().grown(form.isOpening() ? 1 : 0), note);
    }
    std::ranges::move(mergeIntoRuns(found), std::back_inserter(forms.found));
}

void pruneFound(const Level& level, FormList& forms) {
    std::erase_if(forms.found, [&](const BlockRun& run) {
        const Part& part = *run.first.kind.part;
        return std::ranges::none_of(forms.records, [&](const FormRecord& form) {
            const double margin =
                form.isOpening() ? form.part()->cell.x : form.spec.box.first.kind.size() * form.spec.eaves;
            return form.part()->frame == part.frame &&
                   boundsOf(form.spec).grown(margin).overlaps(part.boxOf(run.cells())) &&
                   (form.isOpening() || level.blocks.firstIn(run.cells()));
        });
    });
}

void recordForm(const FormRecord& form, const Level& before, GroundField& ground, BlockEdit& edit) {
    const BuildingId building = buildingOf(edit);
    if (building == noBuilding || !isWorthARecord(form) || edit.level.buildings[building].member > 0) {
        return;
    }
    FormList forms = formsLeftOf(building, before, ground);
    const FormReplay replay(forms, building, ground);
    noteFound(form, replay, building, before, ground, forms);
    noteGaps(replay, before, edit.added, forms);
    forms.records.push_back(form);
    if (forms.records.size() + forms.found.size() <= limits::forms) {
        edit.level.buildings.edit(building).forms = std::move(forms);
    }
    if (form.hasLeaves) {
        hangLeaves(form, building, Planks, edit);
    }
}

} // namespace corbel
