#include "editor/document/modes/edit_mode.h"

#include "editor/document/session.h"
#include "engine/core/text.h"

namespace corbel {

const Level& EditMode::level() const {
    return session_.document().level();
}

WorldView EditMode::world() {
    const Level& now = level();
    if (!now.rubble.sameAs(rubbleSource_.rubble) || !now.materials.sameAs(rubbleSource_.materials)) {
        rubbleSource_ = {.materials = now.materials, .rubble = now.rubble};
        rubble_ = keptPieces(now);
    }
    return {now.materials, now.terrain, now.blocks, *now.damage, rubble_, shown_.update(now, slice_),
            slice_,        {},          now.joints, nullptr,     &now};
}

BlockGrid EditMode::shownPartOf(const BlockGrid& blocks, ShownBlocks& cache) {
    return cache.update({.buildings = level().buildings, .blocks = blocks}, slice_);
}

bool EditMode::isEditable(const Block& block) const {
    return level().buildings[block.kind.building].isEditable() && (!slice_ || block.cell.y < *slice_);
}

void EditMode::place(std::span<const BlockRun> runs) {
    const Result<BlockEdit> edit = placeBlocks(level(), runs, world().pieces);
    const std::int64_t count = edit ? edit->added.size() : 0;
    session_.apply(count == 1 ? Text::tr("Place block") : Text::tr("Place {0} blocks", count), edit);
}

void EditMode::erase(std::span<const BlockRun> runs) {
    const BlockGrid blocks = editableBlocksIn(runs);
    session_.apply(blocks.size() == 1 ? Text::tr("Break block") : Text::tr("Break {0} blocks", blocks.size()),
                   eraseBlocks(level(), blocks));
}

void EditMode::eraseLoose(const RayHit& aim) {
    Level edited = level();
    eraseRubble(edited, world().pieces[*aim.piece]);
    session_.document().apply(Text::tr("Clear rubble"), edited);
}

} // namespace corbel
