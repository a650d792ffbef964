#include "engine/edits/forms/drawing.h"

#include "engine/edits/building_sizes.h"
#include "engine/edits/shapes/forms.h"
#include "engine/edits/shapes/frameworks.h"
#include "engine/edits/shapes/openings.h"
#include "engine/edits/shapes/roofs.h"

namespace corbel {
namespace {

void joinValleys(std::span<const BlockRun> runs, const BlockTest& isEditable, BlockEdit& edit) {
    for (const BlockRun& run : runs) {
        const std::optional<Block> standing = edit.level.blocks.at(run.first.cell);
        const bool isNew = standing && edit.added.holds(*standing);
        if (!standing || (!isNew && !isEditable(*standing))) {
            continue;
        }
        const Block single = standing->singleNear(run.first.centre());
        const std::optional<Block> united = unitedInValley(onWorldGrid({single}).first, onWorldGrid(run).first);
        if (!united) {
            continue;
        }
        if (isNew) {
            edit.added.erase(single);
        } else {
            edit.removed.insert(single);
        }
        const BlockRun valley = onGridOf(run.first.kind.part, {*united});
        edit.level.blocks.erase(*standing);
        edit.level.blocks.insert(BlockRun::within(*standing));
        edit.level.blocks.erase(single);
        edit.level.blocks.insert(valley);
        edit.added.insert(valley);
    }
}

Result<BlockEdit> cutOpeningOf(const FormRecord& form, const Level& level, const BlockTest& isEditable) {
    constexpr int widest = 128;
    // Its frame and its lintel reach a little past the hole.
    constexpr int margin = 8;
    const BlockRun& hole = form.spec.box;
    if (hole.count[largestAxis(hole.count)] > widest) {
        return failure("", Text::tr("This shape spans at most {0} blocks", widest));
    }
    const Opening opening{onWorldGrid(hole).cells(), form.spec.growth.opposite(),
                          form.purpose == FormRecord::Purpose::Door};
    const auto isLocalEditable = [&](const Block& block) { return isEditable(onGridOf(form.part(), {block}).first); };
    return editOnGridOf(form.part(), hole.cells().grown(margin), level, [&](const Level& local) -> Result<BlockEdit> {
        BlockEdit edit{local};
        if (!cutOpening(opening, isLocalEditable, edit)) {
            return failure("", Text::tr("There is no wall here that can be changed"));
        }
        return edit;
    });
}

Result<std::vector<BlockRun>> segmentsOf(const FormRecord& form) {
    const GridMove& turn = form.spec.turn;
    const GridMove back = turn.inverse();
    return beamsOf(form.beams, back.direction(form.points[0]), back.direction(form.points[1]))
        .map([&](const std::vector<Beam>& beams) {
            std::vector<BlockRun> runs;
            runs.reserve(beams.size());
            for (const Beam& beam : beams) {
                const BlockRun drawn = segmentsOf(beam, {}, form.spec.box.first.kind.material);
                runs.push_back(inFrame(turn == GridMove() ? drawn : turn(drawn), form.part()->frame));
            }
            return runs;
        });
}

} // namespace

Result<std::vector<BlockRun>> runsOf(const FormRecord& form, const BlockGrid& standing, GroundField& ground) {
    return form.purpose == FormRecord::Purpose::Beams ? segmentsOf(form) : runsOf(form.spec, standing, &ground);
}

Result<BlockEdit> drawForm(const FormRecord& form, const Level& level, const FormSite& site,
                           std::optional<BuildingId> building) {
    if (form.isOpening()) {
        return cutOpeningOf(form, level, site.isEditable);
    }
    return runsOf(form, level.blocks, site.ground)
        .and_then([&](const std::vector<BlockRun>& runs) -> Result<BlockEdit> {
            if (form.purpose == FormRecord::Purpose::Erase) {
                Level split = level;
                const BlockGrid erased = cutOutBlocks(runs, site.isEditable, split);
                return eraseBlocks(split, erased);
            }
            Result<BlockEdit> edit =
                building ? placeBlocksIn(*building, level, runs, site.rubble) : placeBlocks(level, runs, site.rubble);
            if (edit && isRoof(form.spec.form)) {
                joinValleys(runs, site.isEditable, *edit);
            }
            return edit;
        });
}

BuildingId buildingOf(const BlockEdit& edit) {
    BuildingId building = noBuilding;
    forEachKindIn(edit.added.empty() ? edit.removed : edit.added,
                  [&](const BlockKind& kind) { building = std::min(building, kind.building); });
    return building;
}

} // namespace corbel
