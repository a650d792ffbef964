#include "editor/tools/sweeping.h"

#include "editor/tools/tool_table.h"
#include "engine/core/text.h"
#include "engine/edits/part_edits.h"

namespace corbel {
namespace {

class PaintingDrag final : public SweepGesture {
public:
    PaintingDrag(Session& session, const Brush& brush, const RayHit& aim)
        : SweepGesture(Form::Box, {aim.single(), aim.side.opposite()}, aim.point), session_(session), brush_(brush) {}

    Preview propose() override {
        const std::vector<BlockRun> own = runsOf(specOf(form(), sweep())).value();
        session_.document().setDraft(std::nullopt);
        Level level = session_.document().level();
        const BlockGrid painted = cutOutBlocks(
            withReflections(own, brush_.mirror), [&](const Block& block) { return session_.mode().isEditable(block); },
            level);
        edit_ = restyleBlocks(level, painted, [&](BlockKind& kind) { kind.material = brush_.kind.material; });
        session_.document().setDraft(edit_.level);
        const Box box = own[0].first.kind.part->boxOf(own[0].cells());
        Preview preview{.extent = box, .message = sizeText(box)};
        preview.say(Text::tr("the wheel sets the depth"));
        return preview;
    }

    void end() override { session_.apply(Text::tr("Repaint"), edit_); }

private:
    Session& session_;
    Brush brush_;
    BlockEdit edit_;
};

class PaintTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const RayHit& aim, const Pointer& /*pointer*/, Preview& preview) override {
        if (aim.isStanding()) {
            const std::optional<std::string> refusal = session().mode().refusalToEdit(aim);
            preview.showGhostOf(aim.single(), aim.block->kind.shape, !refusal);
            preview.message = refusal.value_or("");
        }
    }

    std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& /*pointer*/) override {
        return aim.isStanding() ? std::make_unique<PaintingDrag>(session(), brush(), aim) : nullptr;
    }
};

} // namespace

ToolInfo describePaintTool() {
    const auto help = [] { return Text::tr("Click or drag to give blocks the chosen material."); };
    return {.name = "paint",
            .label = [] { return Text::tr("&Paint"); },
            .key = "K",
            .editing = {makeTool<PaintTool>, help}};
}

} // namespace corbel
