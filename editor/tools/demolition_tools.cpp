#include "editor/tools/tool.h"
#include "engine/core/text.h"
#include "engine/physics/constants.h"

namespace corbel {
namespace {

/// These two make sense only while simulating, so they start a simulation if none runs.
void actInSimulation(Session& session, Action::Deed deed) {
    if (session.playback() == nullptr) {
        session.chooseScenario(std::nullopt);
        session.startSimulation();
    }
    session.playback()->act(std::move(deed));
}

class BlastTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const Aim& aim, const Pointer& /*pointer*/, Preview& preview) override {
        preview.ghost = ballGhost(aim.point, brush().radius, false);
        preview.message = Text::tr("Click to set off a blast");
    }

    std::unique_ptr<Gesture> press(const Aim& aim, const Pointer& /*pointer*/) override {
        actInSimulation(session(), blastAt(aim.point, brush()));
        return nullptr;
    }
};

class ThrowTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const Aim& /*aim*/, const Pointer& /*pointer*/, Preview& preview) override {
        preview.message = Text::tr("Click to throw a copper ball");
    }

    /// Lobs the ball so that it lands where the pointer is, from near enough for that to be possible.
    std::unique_ptr<Gesture> press(const Aim& aim, const Pointer& pointer) override {
        const double range = std::clamp(distance(aim.point, pointer.ray.origin) - 3, 1.0, 60.0);
        const Vec3 velocity = pointer.ray.direction * throwSpeed + upward * (gravity * range / throwSpeed / 2);
        actInSimulation(session(), ballThrown(aim.point - pointer.ray.direction * range, velocity, brush()));
        return nullptr;
    }
};

} // namespace

std::unique_ptr<Tool> makeBlastTool(Session& session, const Brush& brush) {
    return std::make_unique<BlastTool>(session, brush);
}
std::unique_ptr<Tool> makeThrowTool(Session& session, const Brush& brush) {
    return std::make_unique<ThrowTool>(session, brush);
}

} // namespace corbel
