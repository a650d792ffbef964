#include "editor/tools/sketching/sketch_drag.h"
#include "editor/tools/tool_table.h"

namespace corbel {
namespace {

bool isOnWall(const RayHit& aim) {
    return aim.isStanding() && aim.side.axis != 1 && !aim.block->kind.part.isBeam();
}

/// The cell of the wall under the pointer, and as many notches as the wall is thick.
Sweep sweepInto(const RayHit& aim, const BlockGrid& blocks) {
    const Part& part = *aim.block->kind.part;
    const int thickest = part.isFine ? 16 : 6;
    const Vec3 point = part.pose.toLocal(aim.point);
    const IntBox hit = aim.block->cells();
    Sweep sweep{{clamp(part.cellsIn({point, point}).min, hit.min, hit.max - 1),
                 {.material = aim.block->kind.material, .side = 1, .part = aim.block->kind.part}},
                aim.side.opposite()};
    while (sweep.notches + 1 < thickest && blocks.at(sweep.anchor.cell + sweep.growth.step() * (sweep.notches + 1))) {
        ++sweep.notches;
    }
    // What goes on for longer is a wall seen end on, or a floor.
    sweep.notches = sweep.notches + 1 < thickest ? sweep.notches : aim.block->kind.side - 1;
    return sweep;
}

/// What a click cuts: a window around the pointer, or a door from the floor under it.
FormSpec usualOpeningAt(const RayHit& aim, bool isDoor, const BlockGrid& blocks) {
    const Part& part = *aim.block->kind.part;
    const int half = part.isFine ? fineCells : 1; // a metre, in cells
    const int highestAim = 5 * half;
    Sweep sweep = sweepInto(aim, blocks);
    Cell& corner = sweep.anchor.cell;
    const Int3 behind = sweep.growth.step() * (sweep.notches + 1);
    for (int down = 0; isDoor && down < highestAim; ++down) {
        const Cell below = corner - axisStep(1);
        if (blocks.at(below) && !blocks.at(below + behind) && !blocks.at(below + aim.side.step())) {
            corner = below;
        }
    }
    const int along = 2 - aim.side.axis;
    corner.y -= isDoor ? 0 : half;
    corner[along] = part.origin[along] + floorToInt(part.pose.toLocal(aim.point)[along] / part.cell.x + 0.5) - half;
    sweep.reach = axisStep(along, 2 * half - 1) + axisStep(1, (isDoor ? 4 : 3) * half - 1);
    return specOf(Form::Box, sweep);
}

class OpeningDrag final : public SketchDrag {
public:
    OpeningDrag(Session& session, const Sketch& usual, const RayHit& aim)
        : SketchDrag(session, usual, sweepInto(aim, session.world().standing), aim.point), usual_(usual.form.spec) {}

private:
    [[nodiscard]] FormSpec specOfSweep() const override {
        return sweep().reach == Int3(0) ? usual_ : SketchDrag::specOfSweep();
    }

    FormSpec usual_;
};

class OpeningTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const RayHit& aim, const Pointer& pointer, Preview& preview) override {
        preview.aimed.reset();
        if (!isOnWall(aim)) {
            preview.message = Text::tr("Point at a wall");
            return;
        }
        const std::optional<std::string> refusal = session().mode().refusalToEdit(aim);
        preview.frame = aim.block->kind.part->frame;
        preview.ghost = {sketchAt(aim, pointer).form.box(), Shape(), !refusal};
        preview.message = refusal.value_or("");
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        return isOnWall(aim) ? std::make_unique<OpeningDrag>(session(), sketchAt(aim, pointer), aim) : nullptr;
    }

private:
    Sketch sketchAt(const RayHit& aim, const Pointer& pointer) {
        const bool isDoor = pointer.opposite;
        return {{isDoor ? FormRecord::Purpose::Door : FormRecord::Purpose::Window,
                 usualOpeningAt(aim, isDoor, session().world().standing),
                 isDoor ? brush().hangsDoors : brush().hangsShutters},
                brush().mirror};
    }
};

} // namespace

ToolInfo describeOpeningTool() {
    const auto help = [] {
        return Text::tr(
            "Click a wall for a window, with Shift for a door. Drag for another size. Each gets a lintel and a frame.");
    };
    return {.name = "opening",
            .label = [] { return Text::tr("Doors and &windows"); },
            .key = "Shift+B",
            .editing = {makeTool<OpeningTool>, help},
            .dock = "build",
            .adjusts = Adjusted::LastShape};
}

} // namespace corbel
