#pragma once

#include "editor/tools/drop_preview.h"
#include "editor/tools/play/gear_tools.h"
#include "editor/tools/tool.h"
#include "editor/tools/tool_table.h"

#include <deque>

namespace corbel {

/// The tools in first person, for Play mode only. All that they do is recorded as actions.
class FirstPersonTools {
public:
    enum class Button : std::uint8_t { Left, Right };
    static constexpr double repeatSeconds = 0.2;

    FirstPersonTools(Session& session, Brush& brush) : session_(session), brush_(brush) {}

    GearTools& gear() { return gear_; }

    /// A press counts even if the button is up again before the next `use`.
    void press(Button button);
    void release() { held_.reset(); }
    void pick();
    /// Chooses the material, or sizes the ball.
    void scroll(int notches);

    /// Carries out what is due. Nothing is placed into the player.
    void use(double seconds);
    Preview preview();

private:
    [[nodiscard]] const Player& player() const { return *session_.mode().player(); }
    [[nodiscard]] PlayTool tool() const { return infoOf(brush_.tool).playing.value_or(PlayTool::Blocks); }
    std::optional<RayHit> aim();
    std::optional<Action::Operation> operationFor(Button button);
    std::optional<Action::Operation> operationAt(const RayHit& aim, Button button);
    std::optional<std::string> obstacleToPlacing(const RayHit& aim);
    void carryOut(Button button);

    Session& session_;
    Brush& brush_;
    GearTools gear_{session_, brush_};
    std::deque<Button> due_;
    std::optional<Button> held_;
    double untilRepeat_ = 0;
    DropPreview drops_;
};

} // namespace corbel
