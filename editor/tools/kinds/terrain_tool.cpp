#include "editor/tools/ground_stroke.h"
#include "editor/tools/tool_table.h"
#include "engine/core/text.h"

namespace corbel {
namespace {

/// A box and a flattened height keep to the block grid.
TerrainEdit movedTo(TerrainEdit edit, const Vec3& point) {
    edit.at = edit.box ? snappedIntoWorld(point, 1 / cellSize) : snappedIntoWorld(point);
    edit.at.y = edit.op == EditOp::Flatten ? std::round(edit.at.y / cellSize) * cellSize : edit.at.y;
    return edit;
}

Preview::Ghost ghostOf(const TerrainEdit& edit) {
    Preview::Ghost ghost = ballGhost(edit.at, edit.halfWidth(), edit.op != EditOp::Dig);
    if (edit.op == EditOp::Flatten) {
        ghost.box.min.y = edit.at.y - 0.05;
        ghost.box.max.y = edit.at.y + 0.05;
        ghost.shape = shapeNamed("pillar").value_or(Shape());
    }
    ghost.shape = edit.box ? Shape() : ghost.shape;
    return ghost;
}

Dab sculptingDab(const TerrainEdit& first) {
    const std::array names{Text::tr("Dig"), Text::tr("Build ground"), Text::tr("Flatten"), Text::tr("Smooth")};
    const auto apply = [first](Terrain& terrain, const Vec3& point) {
        const TerrainEdit edit = movedTo(first, point);
        const bool changes = std::cmp_less(terrain.edits().size(), limits::edits) && terrain.wouldChange(edit);
        if (changes) {
            terrain.add(edit);
        }
        return changes;
    };
    return {names[static_cast<std::size_t>(first.op)], first.halfWidth(), apply,
            [first](const Vec3& point, Preview& preview) { preview.ghost = ghostOf(movedTo(first, point)); },
            first.op == EditOp::Flatten};
}

class TerrainTool : public Tool {
public:
    using Tool::Tool;

    void hover(const RayHit& aim, const Pointer& pointer, Preview& preview) override {
        preview.ghost = ghostOf(editAt(aim, pointer));
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        TerrainEdit edit = editAt(aim, pointer);
        edit.strength = brush().strength;
        edit.falloff = brush().falloff;
        return startStroke(session(), sculptingDab(edit), edit.at, brush().mirror);
    }

protected:
    /// Shift swaps digging with building, and flattening with smoothing.
    [[nodiscard]] TerrainEdit editAt(const RayHit& aim, const Pointer& pointer) const {
        constexpr std::array opposites{EditOp::Build, EditOp::Dig, EditOp::Smooth, EditOp::Flatten};
        const EditOp op = pointer.opposite ? opposites[static_cast<std::size_t>(brush().terrainOp)] : brush().terrainOp;
        return movedTo(brush().isBox ? TerrainEdit{.op = op, .box = Vec3(2 * brush().radius)}
                                     : TerrainEdit{.op = op, .radius = brush().radius},
                       aim.point);
    }
};

/// While simulating, a click is one action at full strength, and there are no strokes.
class TerrainActionTool final : public TerrainTool {
public:
    using TerrainTool::TerrainTool;

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        session().act(editAt(aim, pointer));
        return nullptr;
    }
};

} // namespace

ToolInfo describeTerrainTool() {
    const auto help = [] {
        return Text::tr("Drag to shape the ground. Shift swaps digging with building, and flattening with smoothing.");
    };
    return {.name = "terrain",
            .label = [] { return Text::tr("&Terrain"); },
            .key = "T",
            .editing = {makeTool<TerrainTool>, help},
            .simulating = {makeTool<TerrainActionTool>, help},
            .playing = PlayTool::Terrain,
            .dock = "terrain",
            .hasRadius = true};
}

} // namespace corbel
