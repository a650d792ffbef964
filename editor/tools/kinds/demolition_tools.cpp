#include "editor/tools/tool.h"
#include "editor/tools/tool_table.h"
#include "engine/core/text.h"
#include "engine/physics/constants.h"

namespace corbel {
namespace {

std::string demolitionHelp() {
    return Text::tr("This acts on a copy of the level. Shift+F5 gives the level back.");
}

class BlastTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const RayHit& aim, const Pointer& /*pointer*/, Preview& preview) override {
        previewBlast(aim.point, brush(), session(), preview);
        preview.message = Text::tr("Click to set off a blast");
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& /*pointer*/) override {
        session().act(BlastAction{snappedIntoWorld(aim.point), brush().blastRadius, blastStrength});
        return nullptr;
    }
};

class ThrowTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const RayHit& /*aim*/, const Pointer& /*pointer*/, Preview& preview) override {
        preview.message = Text::tr("Click to throw a copper ball");
    }

    /// Lobs the ball so that it lands where the pointer is, from near enough for that to be possible.
    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        const double range = std::clamp(distance(aim.point, pointer.ray.origin) - 3, 1.0, 60.0);
        const Vec3 velocity = pointer.ray.direction * throwSpeed + upward * (gravity * range / throwSpeed / 2);
        session().act(ballThrown(aim.point - pointer.ray.direction * range, velocity, brush().kind.side));
        return nullptr;
    }
};

} // namespace

ToolInfo describeBlastTool() {
    const ToolInfo::Use use{makeTool<BlastTool>, demolitionHelp};
    return {.name = "blast",
            .label = [] { return Text::tr("B&last"); },
            .key = "X",
            .editing = use,
            .simulating = use,
            .playing = PlayTool::Demolition,
            .hasRadius = true,
            .startsSimulation = true};
}

ToolInfo describeThrowTool() {
    const ToolInfo::Use use{makeTool<ThrowTool>, demolitionHelp};
    return {.name = "throw",
            .label = [] { return Text::tr("T&hrow"); },
            .key = "G",
            .editing = use,
            .simulating = use,
            .playing = PlayTool::Demolition,
            .startsSimulation = true};
}

} // namespace corbel
