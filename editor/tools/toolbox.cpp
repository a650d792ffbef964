#include "editor/tools/toolbox.h"

namespace corbel {

Toolbox::Toolbox(Session& session)
    : session_(session),
      tools_{makeBlockTool(session, brush_), makeTerrainTool(session, brush_), makeChiselTool(session, brush_),
             makeBlastTool(session, brush_), makeThrowTool(session, brush_),   makeInspectTool(session, brush_)} {}

void Toolbox::move(const std::optional<Pointer>& pointer) {
    pointer_ = pointer;
    if (gesture_ && pointer) {
        gesture_->update(*pointer);
    }
}

void Toolbox::press(const Pointer& pointer) {
    cancel();
    pointer_ = pointer;
    if (const std::optional<Aim> target = aim(pointer.ray)) {
        gesture_ = tool().press(*target, pointer);
    }
}

void Toolbox::release() {
    if (gesture_) {
        gesture_->end();
    }
    cancel();
}

void Toolbox::scroll(int notches) {
    if (gesture_) {
        gesture_->scroll(notches);
        move(pointer_);
    }
}

void Toolbox::cancel() {
    gesture_.reset();
    session_.document().setDraft(std::nullopt);
}

void Toolbox::pick(const Ray& ray) {
    if (const std::optional<Aim> target = aim(ray); target && target->block) {
        const BlockKind& kind = target->block->kind;
        brush_.kind = {kind.material, kind.side, kind.shape};
    }
}

Preview Toolbox::preview() {
    Preview preview{.marksBroken = brush_.tool == ToolKind::Select};
    if (gesture_) {
        gesture_->describe(preview);
    } else if (const std::optional<Aim> target = pointer_ ? aim(pointer_->ray) : std::nullopt; target && pointer_) {
        if (target->block) {
            preview.aimed = {target->block->bounds(), target->grid};
        }
        tool().hover(*target, *pointer_, preview);
    }
    return preview;
}

} // namespace corbel
