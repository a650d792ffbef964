#include "editor/document/modes/edit_mode.h"

#include "editor/document/session.h"
#include "engine/core/text.h"
#include "engine/simulation/ties/kept_ties.h"

namespace corbel {

const Level& EditMode::level() const {
    return session_.document().level();
}

WorldView EditMode::world() {
    const Level& now = level();
    if (!now.rubble.sameAs(rubbleSource_.rubble) || !now.materials.sameAs(rubbleSource_.materials)) {
        rubbleSource_ = {.materials = now.materials, .rubble = now.rubble};
        rubble_ = keptPieces(now);
        ties_ = tiesOf(now, rubble_);
    }
    return {now.materials, now.terrain, now.blocks, *now.damage, rubble_, shown_.update(now, slice_),
            slice_,        now.joints,  nullptr,    &now,        ties_};
}

BlockGrid EditMode::shownPartOf(const BlockGrid& blocks, ShownBlocks& cache) {
    return cache.update({.buildings = level().buildings, .blocks = blocks}, slice_);
}

bool EditMode::isEditable(const Block& block) const {
    return level().buildings.isEditable(block.kind.building) && startsBelow(block, slice_);
}

void EditMode::eraseLoose(const RayHit& aim) {
    Level edited = level();
    eraseRubble(edited, world().pieces[*aim.piece]);
    session_.document().apply(Text::tr("Clear rubble"), edited);
}

} // namespace corbel
