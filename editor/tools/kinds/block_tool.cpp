#include "editor/tools/drop_preview.h"
#include "editor/tools/sketching/sketch_drag.h"
#include "editor/tools/tool_table.h"
#include "engine/core/text.h"

namespace corbel {
namespace {

/// An action is a single box, so while simulating there are no drag shapes and no mirror.
Brush usableBrush(Session& session, Brush brush) {
    if (!session.mode().isAuthoring()) {
        brush.form = Form::Box;
        brush.mirror.reset();
    }
    return brush;
}

Face growthFrom(const RayHit& aim, const Brush& brush) {
    return liesOnAnyFace(brush.form) && !(aim.block && aim.block->kind.part.isBeam()) ? aim.side : Face{1, 1};
}

Block erasedAt(const RayHit& aim, const Brush& brush, const Pointer& pointer) {
    return aim.block ? cutAt(aim, brush.kind) : placementAt(aim, brush.kind, pointer.frame);
}

std::unique_ptr<Gesture> startPlacing(Session& session, const Brush& brush, const RayHit& aim, const Pointer& pointer) {
    Sweep sweep{placementAt(aim, brush.kind, pointer.frame), growthFrom(aim, brush)};
    const Part& part = *sweep.anchor.kind.part;
    if (pointer.flatHeight > 0) {
        sweep.growth = pointer.within(part.pose).facing();
    }
    if (brush.form == Form::Bridge && sweep.growth.axis == 1) {
        // The top of the deck is level with where the drag begins.
        const int step = aim.block && !part.isFine ? 1 : brush.kind.side;
        sweep.anchor.cell.y = part.origin.y +
                              floorToInt(part.pose.toLocal(aim.point).y / (step * part.cell.y) + 0.5) * step -
                              brush.kind.side;
    }
    const FormSpec spec{.form = brush.form,
                        .gables = aim.block ? aim.block->kind.material : brush.kind.material,
                        .options = brush.formOptions};
    return std::make_unique<SketchDrag>(session, Sketch{{.spec = spec}, brush.mirror}, sweep, aim.point);
}

/// A line if that is the brush's form, and else a box. It goes into the block that it began on.
std::unique_ptr<Gesture> startErasing(Session& session, const Brush& brush, const RayHit& aim, const Pointer& pointer) {
    const Block first = erasedAt(aim, brush, pointer);
    const Face side = pointer.flatHeight > 0 ? pointer.within(first.kind.part->pose).facing() : aim.side;
    return std::make_unique<SketchDrag>(
        session,
        Sketch{{FormRecord::Purpose::Erase, {brush.form == Form::Line ? Form::Line : Form::Box}}, brush.mirror},
        Sweep{first, aim.block ? side.opposite() : side}, aim.point);
}

class BlockTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const RayHit& aim, const Pointer& pointer, Preview& preview) override {
        if (aim.isStanding()) {
            drops_.describe(session(), *aim.block, preview);
        }
        if (aim.piece) {
            preview.message = erases(pointer) ? "" : Text::tr("Rubble cannot be built on");
        } else if (erases(pointer)) {
            preview.showGhostOf(erasedAt(aim, brush(), pointer), Shape(), false);
            preview.message = session().mode().refusalToEdit(aim).value_or(preview.message);
        } else {
            const Block block = placementAt(aim, brush().kind, pointer.frame);
            const std::optional<std::string> obstacle =
                startsAboveSlice(aim) ? aboveSliceMessage()
                                      : obstacleTo(block, session().world().standing, session().world().pieces);
            preview.showGhostOf(block, block.kind.shape, !obstacle);
            preview.message = obstacle.value_or(preview.message);
            preview.grid = gridUnder(block, growthFrom(aim, brush()));
        }
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        if (!aim.piece && erases(pointer)) {
            return startErasing(session(), usableBrush(session(), brush()), aim, pointer);
        }
        if (!aim.piece && startsAboveSlice(aim)) {
            session().notify(aboveSliceMessage());
            return nullptr;
        }
        if (!aim.piece) {
            return startPlacing(session(), usableBrush(session(), brush()), aim, pointer);
        }
        if (erases(pointer)) {
            session().mode().eraseLoose(aim);
        }
        return nullptr;
    }

private:
    /// While simulating, breaking is what one comes for, so it needs no Shift.
    [[nodiscard]] bool erases(const Pointer& pointer) const {
        return pointer.opposite == session().mode().isAuthoring();
    }

    /// Such a block would be hidden as soon as it was placed.
    [[nodiscard]] bool startsAboveSlice(const RayHit& aim) const {
        return !startsBelow(placementAt(aim, brush().kind), session().world().slice);
    }

    static std::string aboveSliceMessage() { return Text::tr("That is above the slice"); }

    DropPreview drops_;
};

} // namespace

ToolInfo describeBlocksTool() {
    const auto editingHelp = [] {
        return Text::tr("Click or drag to build, with Shift to erase. In a drag, turn the wheel for its height or type "
                        "its size. Alt + click picks up a block's kind.");
    };
    const auto simulatingHelp = [] { return Text::tr("Click or drag to break blocks, with Shift to place them."); };
    return {.name = "blocks",
            .label = [] { return Text::tr("&Blocks"); },
            .key = "B",
            .editing = {makeTool<BlockTool>, editingHelp},
            .simulating = {makeTool<BlockTool>, simulatingHelp},
            .playing = PlayTool::Blocks,
            .dock = "build",
            .adjusts = Adjusted::LastShape};
}

} // namespace corbel
