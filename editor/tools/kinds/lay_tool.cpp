#include "editor/document/selection_commands.h"
#include "editor/tools/tool_table.h"
#include "engine/core/text.h"
#include "engine/edits/frames/laying.h"

namespace corbel {
namespace {

/// Carries the selection to a path or to another building, and turns it to suit.
class LayTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const RayHit& aim, const Pointer& /*pointer*/, Preview& preview) override {
        preview.aimed.reset();
        if (const Result<GridMove> move = moveTo(aim)) {
            preview.placed = {blocks(), poseOf(*move)};
        } else {
            preview.message = move.error().cause;
        }
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) override {
        const Result<GridMove> move = moveTo(aim);
        copies_ = pointer.whole;
        if (!move) {
            session().notify(move.error().cause);
            return nullptr;
        }
        const Selection original = session().document().selection();
        applyStep(session(), {copies_ ? SelectionStep::Kind::Copy : SelectionStep::Kind::Move, *move});
        if (copies_) {
            select(session(), original.blocks, original.objects);
        }
        return nullptr;
    }

    [[nodiscard]] std::optional<ToolKind> successor() const override {
        return copies_ ? std::nullopt : std::optional(ToolKind::Select);
    }

private:
    [[nodiscard]] const BlockGrid& blocks() const { return session().document().selection().blocks; }

    Result<GridMove> moveTo(const RayHit& aim) {
        if (blocks().empty()) {
            return failure("", Text::tr("Select a building first"));
        }
        if (!laying_ || !laid_.sameAs(blocks()) || turns_ != brush().layingTurns) {
            laid_ = blocks();
            turns_ = brush().layingTurns;
            laying_.emplace(laid_, turns_);
        }
        if (aim.isStanding() && !blocks().holds(*aim.block)) {
            return laying_->alongFace(*aim.block, aim.side, aim.point, session().ground());
        }
        const std::optional<GridMove> move = laying_->alongPath(aim.point, session().ground());
        return move ? Result<GridMove>(*move) : failure("", Text::tr("Point beside a path, or at another building"));
    }

    BlockGrid laid_;
    int turns_ = 0;
    std::optional<Laying> laying_; ///< of those two
    bool copies_ = false;          ///< the last click did
};

} // namespace

ToolInfo describeLayTool() {
    const auto help = [] {
        return Text::tr("Click beside a path or on another building to lay the selection there, with Ctrl a copy. %1 "
                        "turns it. Esc ends.");
    };
    return {.name = "lay", .editing = {makeTool<LayTool>, help}, .helpKeys = {"turn"}};
}

} // namespace corbel
