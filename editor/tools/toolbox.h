#pragma once

#include "editor/tools/tool.h"

namespace corbel {

/// Hands the pointer to the chosen tool, or to the drag in progress.
class Toolbox {
public:
    explicit Toolbox(Session& session);

    Brush& brush() { return brush_; }
    [[nodiscard]] bool isDragging() const { return gesture_ != nullptr; }

    /// None when the pointer has left the view.
    void move(const std::optional<Pointer>& pointer);
    void press(const Pointer& pointer);
    void release();
    void scroll(int notches);
    /// Leaves the level as it was before the drag. Call it before anything else changes the session.
    void cancel();
    /// Takes the material, size and shape of the block under the pointer.
    void pick(const Ray& ray);

    std::optional<Aim> aim(const Ray& ray) { return aimAt(session_.world(), session_.shownGround(), ray); }
    /// Both are for the pointer where it last was, in the world as it is now.
    std::optional<Aim> aimed();
    Preview preview();

private:
    /// Null if the chosen one has no use in this mode.
    Tool* tool();
    std::optional<Aim> aimOf(const Tool& tool, const Ray& ray);

    Session& session_;
    Brush brush_;
    std::array<std::unique_ptr<Tool>, 9> tools_;
    std::unique_ptr<Tool> inspector_;
    std::unique_ptr<Gesture> gesture_;
    std::optional<Pointer> pointer_;
};

} // namespace corbel
