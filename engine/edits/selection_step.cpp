#include "engine/edits/selection_step.h"

#include "engine/edits/blueprint.h"
#include "engine/edits/building_sizes.h"
#include "engine/edits/frames/framing.h"
#include "engine/edits/part_edits.h"
#include "engine/edits/thing_edits.h"

namespace corbel {

Result<BlockEdit> editFor(const Level& level, const Selection& selection, const SelectionStep& step,
                          const PieceSet& pieces) {
    using enum SelectionStep::Kind;
    const BlockGrid& blocks = selection.blocks;
    if (step.kind == Repaint) {
        return restyleBlocks(level, blocks, [&](BlockKind& kind) { kind.material = step.brush.material; });
    }
    if (step.kind == Rechisel) {
        return restyleBlocks(level, blocks, [&](BlockKind& kind) { kind.shape = step.brush.shape; });
    }
    if (step.kind == Turn && blocks.empty()) {
        return turnEntities(level, selection, step.move);
    }
    GridMove move = step.move;
    if (step.kind == Turn && step.move.frame.isWorld()) {
        const Frame frame = mainFrameOf(blocks);
        move = moveWithin(frame, step.move.about(cellsCovering(boundsIn(frame, blocks)), finestSideIn(blocks)));
    } else if (step.kind == Turn) {
        move = turnAbout(step.pivot ? *step.pivot : pivotOf(blocks), step.move.frame);
    }
    return moveSelection(level, selection, move, step.kind == Copy, pieces);
}

BlockGrid kinOf(const BlockGrid& blocks, Kinship kinship, BlockGrid among) {
    if (kinship == Kinship::Joined) {
        BlockGrid joined;
        blocks.forEach([&](const Block& start) {
            for (const Block& block : among.holds(start) ? takeJoinedGroup(among, start) : std::vector<Block>()) {
                joined.insert(block);
            }
        });
        return joined;
    }
    const auto keyOf = [&](const BlockKind& kind) {
        return kinship == Kinship::Building ? kind.building : kind.material;
    };
    std::set<std::uint32_t> keys;
    forEachKindIn(blocks, [&](const BlockKind& kind) { keys.insert(keyOf(kind)); });
    return among.ofKinds([&](const BlockKind& kind) { return keys.contains(keyOf(kind)); });
}

int finestSideIn(const BlockGrid& blocks) {
    int side = blockSides.back();
    forEachKindIn(blocks,
                  [&](const BlockKind& kind) { side = std::min<int>(side, kind.part.isFine() ? 1 : kind.side); });
    return side;
}

int strideOf(const Selection& selection) {
    return selection.blocks.empty() ? 1 : finestSideIn(selection.blocks);
}

} // namespace corbel
