#include "editor/document/modes/mode.h"

#include "engine/core/text.h"

namespace corbel {

std::optional<std::string> Mode::refusalToEdit(const RayHit& aim) {
    if (!aim.isStanding() || isEditable(*aim.block)) {
        return std::nullopt;
    }
    return Text::tr("{0} is locked", quote(levelNow().buildings[aim.block->kind.building].name));
}

} // namespace corbel
