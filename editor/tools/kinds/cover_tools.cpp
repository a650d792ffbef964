#include "editor/tools/ground_stroke.h"
#include "editor/tools/tool_table.h"
#include "engine/core/text.h"

namespace corbel {
namespace {

/// Brushes something onto the ground, also where blocks stand on it.
class CoverTool : public Tool {
public:
    using Tool::Tool;

    void hover(const RayHit& aim, const Pointer& pointer, Preview& preview) final {
        preview.aimed.reset();
        showCircle(startOf(aim, pointer), brush().radius, session().shownGround(), preview);
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) final {
        Dab dab = dabFor(pointer.opposite);
        dab.show = [this](const Vec3& point, Preview& preview) {
            showCircle(point, brush().radius, session().shownGround(), preview);
        };
        return startStroke(session(), std::move(dab), startOf(aim, pointer), brush().mirror);
    }

protected:
    [[nodiscard]] virtual Dab dabFor(bool clears) const = 0;

private:
    Vec3 startOf(const RayHit& aim, const Pointer& pointer) {
        return aim.block ? groundUnder(pointer, session().shownGround()).value_or(aim.point) : aim.point;
    }
};

class GroundTool final : public CoverTool {
public:
    using CoverTool::CoverTool;

private:
    [[nodiscard]] Dab dabFor(bool clears) const override {
        TerrainEdit edit{.op = EditOp::Paint,
                         .strength = brush().strength,
                         .falloff = brush().falloff,
                         .ground = clears ? GroundType::Grass : brush().ground};
        edit.radius = brush().isBox ? 0 : brush().radius;
        edit.box = brush().isBox ? std::optional(Vec3(2 * brush().radius)) : std::nullopt;
        return {Text::tr("Paint the ground"), brush().radius, [edit](Terrain& terrain, const Vec3& point) mutable {
                    edit.at = snappedIntoWorld(point);
                    const bool hasRoom = std::cmp_less(terrain.edits().size(), limits::edits);
                    if (hasRoom) {
                        terrain.add(edit);
                    }
                    return hasRoom;
                }};
    }
};

class ScatterTool final : public CoverTool {
public:
    using CoverTool::CoverTool;

private:
    [[nodiscard]] Dab dabFor(bool clears) const override {
        ScatterArea area{.type = brush().scatter, .radius = brush().radius, .density = clears ? 0 : brush().density};
        return {clears ? Text::tr("Clear scatter") : Text::tr("Scatter"), brush().radius,
                [area](Terrain& terrain, const Vec3& point) mutable {
                    area.at = snappedIntoWorld(point, 10);
                    const bool hasRoom = terrain.scatter().size() < limits::scatterAreas;
                    if (hasRoom) {
                        terrain.addScatter(area);
                    }
                    return hasRoom;
                }};
    }
};

} // namespace

ToolInfo describeGroundTool() {
    const auto help = [] { return Text::tr("Drag to paint the ground, with Shift to paint grass."); };
    return {.name = "ground",
            .label = [] { return Text::tr("Paint &ground"); },
            .key = "Shift+T",
            .editing = {makeTool<GroundTool>, help},
            .dock = "terrain",
            .hasRadius = true};
}

ToolInfo describeScatterTool() {
    const auto help = [] { return Text::tr("Drag to scatter plants or stones, with Shift to clear them."); };
    return {.name = "scatter",
            .label = [] { return Text::tr("S&catter"); },
            .key = "Shift+C",
            .editing = {makeTool<ScatterTool>, help},
            .dock = "terrain",
            .hasRadius = true};
}

} // namespace corbel
