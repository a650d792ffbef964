#include "editor/tools/sketching/sketch.h"

#include "editor/tools/sweeping.h"
#include "engine/core/text.h"
#include "engine/edits/forms/keeping.h"

namespace corbel {
namespace {

using Purpose = FormRecord::Purpose;

std::int64_t blocksIn(std::span<const BlockRun> runs) {
    std::int64_t count = 0;
    for (const BlockRun& run : runs) {
        count += run.size();
    }
    return count;
}

Result<BlockEdit> drawn(const Sketch& sketch, const Level& level, Session& session, bool records) {
    const auto draw = [&](const FormRecord& form, const Level& before, std::optional<BuildingId> building) {
        Result<BlockEdit> edit = drawForm(form, before, session.formSite(), building);
        if (edit && records) {
            recordForm(form, before, session.ground(), *edit);
        }
        return edit;
    };
    Result<BlockEdit> edit = draw(sketch.form, level, std::nullopt);
    const std::optional<FormRecord> reflection =
        sketch.mirror ? std::optional(sketch.mirror->reflect(sketch.form)) : std::nullopt;
    if (!reflection ||
        (sketch.form.isOpening() && reflection->spec.box.cells().overlaps(sketch.form.spec.box.cells()))) {
        return edit;
    }
    if (!edit) {
        const Result<BlockEdit> other = draw(*reflection, level, std::nullopt);
        return other ? other : edit;
    }
    const Result<BlockEdit> both = draw(*reflection, edit->level, buildingOf(*edit));
    if (!both) {
        return edit;
    }
    BlockEdit whole = *both;
    edit->added.forEach([&](const Block& block) {
        if (whole.level.blocks.holds(block) && !whole.added.holds(block)) {
            whole.added.insert(block);
        }
    });
    edit->removed.forEach([&](const Block& block) {
        if (!whole.removed.firstIn(block.cells())) {
            whole.removed.insert(block);
        }
    });
    return whole;
}

} // namespace

Result<BlockEdit> Sketch::editOf(const Level& level, Session& session) const {
    return drawn(*this, level, session, true);
}

std::string Sketch::nameOf(const BlockEdit& edit) const {
    switch (form.purpose) {
    case Purpose::Build:
        return edit.added.size() == 1 ? Text::tr("Place block") : Text::tr("Place {0} blocks", edit.added.size());
    case Purpose::Erase:
        return edit.removed.size() == 1 ? Text::tr("Break block") : Text::tr("Break {0} blocks", edit.removed.size());
    case Purpose::Beams:
        return form.beams.form == BeamForm::Single ? Text::tr("Place a beam") : Text::tr("Place beams");
    default:
        return form.purpose == Purpose::Door ? Text::tr("Cut a door") : Text::tr("Cut a window");
    }
}

Preview Sketch::previewIn(const Level& level, Session& session) const {
    const Box bounds = boundsOf(form.spec);
    const Result<std::vector<BlockRun>> runs =
        runsOf(form, level.blocks, session.ground()).map([&](const auto& own) { return withReflections(own, mirror); });
    if (!runs) {
        return {.ghost = {{bounds, Shape(), false}}, .extent = bounds, .message = runs.error().cause};
    }
    const bool builds = form.purpose == Purpose::Build;
    const bool erases = form.purpose == Purpose::Erase;
    Preview preview{.extent = bounds, .message = sizeText(bounds)};
    std::optional<std::string> obstacle =
        builds ? limitPassedBy(cellsAround(*runs), blocksIn(*runs), level.blocks) : std::nullopt;
    if (!obstacle && blocksIn(*runs) <= maxPreviewed) {
        const Result<BlockEdit> edit = drawn(*this, level, session, false);
        if (!edit) {
            obstacle = edit.error().cause;
        } else if (erases) {
            preview.erased = edit->removed;
        } else if (builds) {
            preview.placed = {edit->added};
        }
        if (edit) {
            previewSupport(session, *edit, preview);
        }
    }
    if (!preview.placed && (!erases || form.spec.form == Form::Box)) {
        preview.ghost = {bounds, Shape(), !erases && !obstacle};
    }
    if (obstacle) {
        preview.say(*obstacle);
    }
    return preview;
}

} // namespace corbel
