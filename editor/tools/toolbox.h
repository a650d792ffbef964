#pragma once

#include "editor/tools/play/first_person_tools.h"
#include "editor/tools/sketching/adjuster.h"
#include "editor/tools/sketching/picked_settings.h"
#include "editor/tools/tool.h"
#include "editor/tools/tool_table.h"

namespace corbel {

/// Hands the pointer to the chosen tool, or to the drag in progress.
class Toolbox {
public:
    explicit Toolbox(Session& session) : session_(session) {}

    Brush& brush() { return brush_; }
    Adjuster& adjuster() { return adjuster_; }
    /// What Play mode has in place of the pointer.
    FirstPersonTools& firstPersonTools() { return firstPersonTools_; }
    [[nodiscard]] bool isDragging() const { return gesture_ != nullptr; }

    /// None when the pointer has left the view.
    void move(const std::optional<Pointer>& pointer);
    void press(const Pointer& pointer);
    void release();
    void scroll(int notches);
    /// Leaves the level as it was before the drag. Call it before anything else changes the session.
    void cancel();
    /// Drops a link that has only its first end. Returns whether there was one.
    bool forget() { return tool() != nullptr && tool()->forget(); }
    [[nodiscard]] bool takesTyping() { return tool() != nullptr && tool()->takesTyping(); }
    void type(const Keystroke& key) { tool()->type(key); }
    /// Call it after the brush or the document may have changed.
    void followPick() {
        if (!isDragging()) {
            pickedSettings_.follow(session_, adjuster_, brush_);
        }
    }
    /// Takes the material, size and shape of the block under the pointer.
    void pick(const Ray& ray);

    std::optional<RayHit> aim(const Ray& ray) { return castRay(session_.world(), session_.shownGround(), ray); }
    /// Both are for the pointer where it last was, or the player's view, in the world as it is now.
    std::optional<RayHit> aimed();
    Preview preview();

private:
    /// Null if the chosen one has no use in this mode.
    Tool* tool();
    std::optional<RayHit> targetOf(const Tool& tool, const Pointer& pointer);
    void describeHover(Tool& tool, Preview& preview);

    Session& session_;
    Brush brush_;
    Adjuster adjuster_{session_, brush_};
    PickedSettings pickedSettings_;
    FirstPersonTools firstPersonTools_{session_, brush_};
    std::map<std::pair<ToolKind, ModeKind>, std::unique_ptr<Tool>> tools_; ///< each is made when it is first used
    std::unique_ptr<Gesture> gesture_;
    std::optional<Pointer> pointer_;
};

} // namespace corbel
