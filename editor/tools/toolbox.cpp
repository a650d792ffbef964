#include "editor/tools/toolbox.h"

#include "editor/tools/sweeping.h"
#include "engine/core/text.h"

namespace corbel {

Tool* Toolbox::tool() {
    const ModeKind mode = session_.mode().kind();
    std::unique_ptr<Tool>& made = tools_[{brush_.tool, mode}];
    if (const auto make = infoOf(brush_.tool).useIn(mode).make; !made && make != nullptr) {
        made = make(session_, brush_);
    }
    return made.get();
}

std::optional<RayHit> Toolbox::targetOf(const Tool& tool, const Pointer& pointer) {
    const std::optional<RayHit> target = aimOf(session_, pointer);
    return target || !tool.reachesSky() ? target : RayHit{pointer.ray.at(aimingReach), upward, {1, 1}};
}

void Toolbox::move(const std::optional<Pointer>& pointer) {
    pointer_ = pointer;
    if (gesture_ && pointer) {
        gesture_->update(*pointer);
    }
}

void Toolbox::press(const Pointer& pointer) {
    cancel();
    Tool* const current = tool();
    // A click with Shift is for what lies behind a grip.
    if (const std::optional<Preview::Grips> grips = adjuster_.grips(pointer);
        grips && grips->active && !pointer.opposite) {
        gesture_ = adjuster_.grab(*grips->active, pointer);
    } else if (const std::optional<RayHit> target = current != nullptr ? targetOf(*current, pointer) : std::nullopt) {
        const std::uint64_t revision = session_.document().revision();
        gesture_ = current->press(*target, pointer);
        if (revision != session_.document().revision()) {
            brush_.tool = current->successor().value_or(brush_.tool);
        }
    }
    move(pointer);
}

void Toolbox::release() {
    if (gesture_) {
        const std::uint64_t revision = session_.document().revision();
        gesture_->end();
        if (gesture_->sketch() != nullptr && revision != session_.document().revision()) {
            adjuster_.keep(*gesture_->sketch());
        }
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
    if (const std::optional<RayHit> target = aim(ray); target && target->block) {
        brush_.pickUp(target->block->kind);
    }
}

std::optional<RayHit> Toolbox::aimed() {
    return pointer_ ? aimOf(session_, *pointer_) : std::nullopt;
}

void Toolbox::describeHover(Tool& tool, Preview& preview) {
    tool.decorate(preview);
    preview.measured = adjuster_.bounds();
    preview.grips = adjuster_.grips(pointer_);
    if (preview.grips && preview.grips->active) {
        preview.message = Text::tr("Drag to push or pull this face");
    } else if (const std::optional<RayHit> target = pointer_ ? targetOf(tool, *pointer_) : std::nullopt) {
        if (target->block) {
            preview.aimed = Preview::Outline::of(*target->block, target->grid);
        }
        tool.hover(*target, *pointer_, preview);
        preview.pointed = target->distance > 0 ? std::optional(target->point) : std::nullopt;
    }
    // A preview has one frame, and the measures of the last shape count for more than the ghost of the next.
    if (preview.measured && preview.measured == adjuster_.bounds() && adjuster_.part()->frame != preview.frame) {
        preview.frame = adjuster_.part()->frame;
        preview.ghost.reset();
        preview.grid.reset();
    }
}

Preview Toolbox::preview() {
    if (session_.mode().player() != nullptr) {
        return firstPersonTools_.preview();
    }
    Preview preview;
    Tool* const current = tool();
    if (gesture_) {
        gesture_->describe(preview);
        preview.measured = preview.extent ? preview.extent : preview.measured;
    } else if (current == nullptr) {
        preview.message = pointer_ ? Text::tr("Go back to editing to use this tool") : "";
    } else {
        describeHover(*current, preview);
    }
    previewOverloads(session_, preview);
    preview.marksSpawn = session_.mode().isAuthoring();
    if (brush_.mirror && session_.mode().isAuthoring()) {
        preview.mirror = brush_.mirror;
    }
    return preview;
}

} // namespace corbel
