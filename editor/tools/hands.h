#pragma once

#include "editor/tools/drop_preview.h"
#include "editor/tools/tool.h"

#include <deque>

namespace corbel {

/// The tools in first person. All that they do is recorded as actions.
class Hands {
public:
    enum class Button : std::uint8_t { Left, Right };
    static constexpr double repeatSeconds = 0.2;

    Hands(Session& session, Brush& brush) : session_(session), brush_(brush) {}

    /// A press counts even if the button is up again before the next `use`.
    void press(Button button);
    void release() { held_.reset(); }
    void pick(const Ray& ray);
    /// Chooses the material, or sizes the ball.
    void scroll(int notches);

    /// Carries out what is due. Nothing is placed into `body`.
    void use(double seconds, const Ray& ray, const std::optional<Box>& body);
    Preview preview(const Ray& ray, const std::optional<Box>& body);

private:
    std::optional<Aim> aimWithin(const Ray& ray, double reach);
    std::optional<Action::Deed> deedFor(Button button, const Ray& ray, const std::optional<Box>& body);
    std::optional<std::string> obstacleToPlacing(const Aim& aim, const std::optional<Box>& body);
    [[nodiscard]] bool demolishes() const { return brush_.tool == ToolKind::Blast || brush_.tool == ToolKind::Throw; }

    Session& session_;
    Brush& brush_;
    std::deque<Button> due_;
    std::optional<Button> held_;
    double untilRepeat_ = 0;
    DropPreview drops_;
};

} // namespace corbel
