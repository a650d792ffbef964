#include "editor/tools/sweeping.h"

#include "editor/tools/tool_table.h"
#include "engine/core/text.h"

namespace corbel {
namespace {

class PaintingDrag final : public SweepGesture {
public:
    PaintingDrag(Session& session, const Brush& brush, const RayHit& aim)
        : SweepGesture(Form::Box, {*aim.block, aim.side.opposite()}, aim.point), session_(session), brush_(brush) {}

    Preview propose() override {
        const std::vector<BlockRun> own = runsOf(FormSpec::of(form(), sweep())).value();
        session_.document().setDraft(std::nullopt);
        edit_ = restyleBlocks(session_.document().level(),
                              session_.mode().editableBlocksIn(withReflections(own, brush_.mirror)),
                              [&](BlockKind& kind) { kind.material = brush_.kind.material; });
        session_.document().setDraft(edit_.level);
        Preview preview{.extent = toMetres(own[0].cells()), .message = sizeText(toMetres(own[0].cells()))};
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
            preview.ghost = {aim.block->bounds(), aim.block->kind.shape, !refusal};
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
