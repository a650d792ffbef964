#include "editor/tools/sketching/sketch.h"

#include "editor/tools/sweeping.h"
#include "engine/core/text.h"
#include "engine/edits/part_edits.h"
#include "engine/edits/shapes/openings.h"
#include "engine/edits/shapes/roofs.h"

namespace corbel {
namespace {

std::int64_t blocksIn(std::span<const BlockRun> runs) {
    std::int64_t count = 0;
    for (const BlockRun& run : runs) {
        count += run.size();
    }
    return count;
}

void joinValleys(std::span<const BlockRun> runs, const Mode& mode, BlockEdit& edit) {
    for (const BlockRun& run : runs) {
        const std::optional<Block> standing = edit.level.blocks.at(run.first.cell);
        const bool isNew = standing && edit.added.holds(*standing);
        if (!standing || (!isNew && !mode.isEditable(*standing))) {
            continue;
        }
        const std::optional<Block> united = unitedInValley(onWorldGrid({*standing}).first, onWorldGrid(run).first);
        if (!united) {
            continue;
        }
        if (isNew) {
            edit.added.erase(*standing);
        } else {
            edit.removed.insert(*standing);
        }
        const BlockRun valley = onGridOf(run.first.kind.part, {*united});
        edit.level.blocks.erase(*standing);
        edit.level.blocks.insert(valley);
        edit.added.insert(valley);
    }
}

Result<BlockEdit> cutOneOpening(const BlockRun& hole, Face outward, bool isDoor, const Level& level, const Mode& mode) {
    // Its frame and its lintel reach a little past the hole.
    constexpr int margin = 8;
    const PartRef part = hole.first.kind.part;
    const auto isEditable = [&](const Block& block) { return mode.isEditable(onGridOf(part, {block}).first); };
    return editOnGridOf(part, hole.cells().grown(margin), level, [&](const Level& local) -> Result<BlockEdit> {
        BlockEdit edit{local};
        if (!cutOpening({onWorldGrid(hole).cells(), outward, isDoor}, isEditable, edit)) {
            return failure("", Text::tr("There is no wall here that can be changed"));
        }
        return edit;
    });
}

Result<BlockEdit> cutOpenings(const Sketch& sketch, const Level& level, const Mode& mode) {
    constexpr int widest = 128;
    const BlockRun& hole = sketch.spec.box;
    if (hole.count[largestAxis(hole.count)] > widest) {
        return failure("", Text::tr("This shape spans at most {0} blocks", widest));
    }
    const bool isDoor = sketch.purpose == Sketch::Purpose::Door;
    const Face outward = sketch.spec.growth.opposite();
    Result<BlockEdit> edit = cutOneOpening(hole, outward, isDoor, level, mode);
    if (!edit || !sketch.mirror || sketch.mirror->reflect(hole).cells().overlaps(hole.cells())) {
        return edit;
    }
    const Face reflected = sketch.mirror->reflect(outward, hole.first.kind.part->frame);
    return cutOneOpening(sketch.mirror->reflect(hole), reflected, isDoor, edit->level, mode)
        .map([&](const BlockEdit& both) {
            const auto [removed, added] = both.level.blocks.changesSince(level.blocks);
            return BlockEdit{both.level, BlockGrid(added), BlockGrid(removed)};
        })
        .value_or(*edit);
}

Result<BlockEdit> editWith(const Sketch& sketch, std::span<const BlockRun> runs, const Level& level, Session& session) {
    const Mode& mode = session.mode();
    if (sketch.purpose == Sketch::Purpose::Build) {
        Result<BlockEdit> edit = placeBlocks(level, runs, session.world().pieces);
        if (edit && isRoof(sketch.spec.form)) {
            joinValleys(runs, mode, *edit);
        }
        return edit;
    }
    if (sketch.purpose != Sketch::Purpose::Erase) {
        return cutOpenings(sketch, level, mode);
    }
    Level split = level;
    const BlockGrid erased = cutOutBlocks(runs, [&](const Block& block) { return mode.isEditable(block); }, split);
    return eraseBlocks(split, erased);
}

} // namespace

Result<std::vector<BlockRun>> Sketch::runsIn(const Level& level, Session& session) const {
    return runsOf(spec, level.blocks, &session.ground()).map([&](const auto& runs) {
        return withReflections(runs, mirror);
    });
}

Result<BlockEdit> Sketch::editOf(const Level& level, Session& session) const {
    return runsIn(level, session).and_then([&](const auto& runs) { return editWith(*this, runs, level, session); });
}

std::string Sketch::nameOf(const BlockEdit& edit) const {
    switch (purpose) {
    case Purpose::Build:
        return edit.added.size() == 1 ? Text::tr("Place block") : Text::tr("Place {0} blocks", edit.added.size());
    case Purpose::Erase:
        return edit.removed.size() == 1 ? Text::tr("Break block") : Text::tr("Break {0} blocks", edit.removed.size());
    default:
        return purpose == Purpose::Door ? Text::tr("Cut a door") : Text::tr("Cut a window");
    }
}

Preview Sketch::previewIn(const Level& level, Session& session) const {
    const Result<std::vector<BlockRun>> runs = runsIn(level, session);
    if (!runs) {
        return {.ghost = {{spec.bounds(), Shape(), false}}, .extent = spec.bounds(), .message = runs.error().cause};
    }
    const bool builds = purpose == Purpose::Build;
    Preview preview{.extent = spec.bounds(), .message = sizeText(spec.bounds())};
    std::optional<std::string> obstacle =
        builds ? limitPassedBy(cellsAround(*runs), blocksIn(*runs), level.blocks) : std::nullopt;
    if (!obstacle && blocksIn(*runs) <= maxPreviewed) {
        const Result<BlockEdit> edit = editWith(*this, *runs, level, session);
        if (!edit) {
            obstacle = edit.error().cause;
        } else if (purpose == Purpose::Erase) {
            preview.erased = edit->removed;
        } else if (builds) {
            preview.placed = {edit->added};
        }
        if (edit) {
            previewSupport(session, *edit, preview);
        }
    }
    if (!preview.placed && (purpose != Purpose::Erase || spec.form == Form::Box)) {
        preview.ghost = {spec.bounds(), Shape(), purpose != Purpose::Erase && !obstacle};
    }
    if (obstacle) {
        preview.say(*obstacle);
    }
    return preview;
}

} // namespace corbel
