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
        const std::optional<Block> united =
            isNew || (standing && mode.isEditable(*standing)) ? unitedInValley(*standing, run.first) : std::nullopt;
        if (!united || !standing) {
            continue;
        }
        if (isNew) {
            edit.added.erase(*standing);
        } else {
            edit.removed.insert(*standing);
        }
        edit.level.blocks.erase(*standing);
        edit.level.blocks.insert(*united);
        edit.added.insert(*united);
    }
}

Result<BlockEdit> cutOpenings(const Sketch& sketch, const Level& level, const BlockTest& isEditable) {
    constexpr int widest = 128;
    if (const Int3& count = sketch.spec.box.count; count[largestAxis(count)] > widest) {
        return failure("", Text::tr("This shape spans at most {0} blocks", widest));
    }
    const Opening own{sketch.spec.box.cells(), sketch.spec.growth.opposite(), sketch.purpose == Sketch::Purpose::Door};
    BlockEdit edit{level};
    if (!cutOpening(own, isEditable, edit)) {
        return failure("", Text::tr("There is no wall here that can be changed"));
    }
    if (sketch.mirror) {
        const Face outward = own.outward.axis == sketch.mirror->axis ? own.outward.opposite() : own.outward;
        if (const IntBox hole = sketch.mirror->reflection()(own.hole); !hole.overlaps(own.hole)) {
            cutOpening({hole, outward, own.isDoor}, isEditable, edit);
        }
    }
    return edit;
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
        // Its frame and its lintel reach a little past the hole.
        constexpr int margin = 8;
        const PartRef part = sketch.spec.box.first.kind.part;
        Sketch local = sketch;
        local.spec.box = onWorldGrid(sketch.spec.box);
        local.mirror = part.isWorld() ? sketch.mirror : std::nullopt;
        const auto isEditable = [&](const Block& block) { return mode.isEditable(onGridOf(part, {block}).first); };
        return editOnGridOf(part, sketch.spec.box.cells().grown(margin), level,
                            [&](const Level& own) { return cutOpenings(local, own, isEditable); });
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
