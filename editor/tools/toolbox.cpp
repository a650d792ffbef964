#include "editor/tools/toolbox.h"

#include "engine/core/text.h"

namespace corbel {

Toolbox::Toolbox(Session& session)
    : session_(session),
      tools_{makeBlockTool(session, brush_), makeTerrainTool(session, brush_), makeChiselTool(session, brush_),
             makeBlastTool(session, brush_), makeThrowTool(session, brush_),   makeSelectTool(session, brush_),
             makePaintTool(session, brush_), makeSpawnTool(session, brush_),   makeStampTool(session, brush_)},
      inspector_(makeInspectTool(session, brush_)) {}

Tool* Toolbox::tool() {
    if (session_.playback() != nullptr && brush_.tool == ToolKind::Select) {
        return inspector_.get();
    }
    const bool editsOnly = brush_.tool == ToolKind::Chisel || brush_.tool > ToolKind::Select;
    return editsOnly && session_.playback() != nullptr ? nullptr : tools_[static_cast<std::size_t>(brush_.tool)].get();
}

std::optional<Aim> Toolbox::aimOf(const Tool& tool, const Ray& ray) {
    const std::optional<Aim> target = aim(ray);
    return target || !tool.reachesSky() ? target : Aim{ray.at(aimingReach), upward, {1, 1}};
}

void Toolbox::move(const std::optional<Pointer>& pointer) {
    pointer_ = pointer;
    if (gesture_ && pointer) {
        gesture_->update(*pointer);
    }
}

void Toolbox::press(const Pointer& pointer) {
    cancel();
    if (const std::optional<Aim> target = tool() != nullptr ? aimOf(*tool(), pointer.ray) : std::nullopt) {
        const std::uint64_t revision = session_.document().revision();
        gesture_ = tool()->press(*target, pointer);
        // What was pasted is there to be moved on from; a building of the library can be stamped again.
        if (brush_.tool == ToolKind::Stamp && brush_.stamp.isOnce && revision != session_.document().revision()) {
            brush_.tool = ToolKind::Select;
        }
    }
    move(pointer);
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

std::optional<Aim> Toolbox::aimed() {
    return pointer_ ? aim(pointer_->ray) : std::nullopt;
}

Preview Toolbox::preview() {
    Preview preview;
    Tool* const current = tool();
    if (gesture_) {
        gesture_->describe(preview);
    } else if (current == nullptr) {
        preview.message = pointer_ ? Text::tr("Go back to editing to use this tool") : "";
    } else {
        current->decorate(preview);
        if (const std::optional<Aim> target = pointer_ ? aimOf(*current, pointer_->ray) : std::nullopt) {
            if (target->block) {
                preview.aimed = {target->block->bounds(), target->grid};
            }
            current->hover(*target, *pointer_, preview);
        }
    }
    preview.marksSpawn = session_.playback() == nullptr;
    if (brush_.mirror && session_.playback() == nullptr) {
        preview.mirror = brush_.mirror->pane();
    }
    return preview;
}

} // namespace corbel
