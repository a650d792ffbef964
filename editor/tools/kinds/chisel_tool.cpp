#include "editor/tools/sweeping.h"
#include "editor/tools/tool.h"
#include "editor/tools/tool_table.h"
#include "engine/core/text.h"
#include "engine/edits/block_edits.h"
#include "engine/edits/part_edits.h"

namespace corbel {
namespace {

class ChiselTool final : public Tool {
public:
    using Tool::Tool;

    void hover(const RayHit& hit, const Pointer& pointer, Preview& preview) override {
        RayHit aim = hit;
        if (!canChisel(aim)) {
            preview.message = session().mode().refusalToEdit(aim).value_or("");
            return;
        }
        aim.block = cutAt(aim, brush().kind);
        const Block& block = *aim.block;
        preview.showGhostOf(block, shapeAfter(block, aim, pointer), true);
        if (!pointer.opposite && !pointer.whole) {
            preview.edge = aim.nearestEdgeEnds();
            const std::array next{Text::tr("Click to round this edge"), Text::tr("Click to slope this edge"),
                                  Text::tr("Click to make this edge sharp")};
            preview.message = next[static_cast<std::size_t>(block.kind.shape.cutOf(aim.nearestEdge()))];
        }
    }

    std::unique_ptr<Gesture> press(const RayHit& hit, const Pointer& pointer) override {
        RayHit aim = hit;
        if (!canChisel(aim)) {
            return nullptr;
        }
        Level level = session().document().level();
        const auto reshape = [&](const Block& wanted) {
            splitBlocksCutBy({wanted}, [&](const Block& other) { return session().mode().isEditable(other); }, level);
            const std::optional<Block> block = level.blocks.at(wanted.cell);
            if (block && block->cells() == wanted.cells() && session().mode().isEditable(*block)) {
                const auto change = [&](BlockKind& kind) { kind.shape = wanted.kind.shape; };
                level = restyleBlocks(level, BlockGrid(std::array{*block}), change).level;
            }
        };
        aim.block = cutAt(aim, brush().kind);
        Block wanted = *aim.block;
        wanted.kind.shape = shapeAfter(wanted, aim, pointer);
        if (brush().mirror) {
            reshape(brush().mirror->reflect(BlockRun{wanted}).first);
        }
        reshape(wanted);
        if (!level.blocks.sameAs(session().document().level().blocks)) {
            session().document().apply(Text::tr("Chisel"), level);
        }
        return nullptr;
    }

private:
    [[nodiscard]] bool canChisel(const RayHit& aim) const {
        return aim.isStanding() && !aim.block->kind.part.isBeam() && session().mode().isEditable(*aim.block);
    }

    [[nodiscard]] Shape shapeAfter(const Block& block, const RayHit& aim, const Pointer& pointer) const {
        if (pointer.opposite || pointer.whole) {
            return pointer.opposite ? Shape() : brush().kind.shape;
        }
        return block.kind.shape.withNextCut(aim.nearestEdge());
    }
};

} // namespace

ToolInfo describeChiselTool() {
    const auto help = [] {
        return Text::tr(
            "Click near an edge to cut it. Ctrl gives the block the chosen shape, and Shift makes it a cube.");
    };
    return {.name = "chisel",
            .label = [] { return Text::tr("&Chisel"); },
            .key = "C",
            .editing = {makeTool<ChiselTool>, help},
            .playing = PlayTool::Chisel,
            .dock = "chisel"};
}

} // namespace corbel
