#pragma once

#include "engine/level/level.h"

namespace corbel {

/// Does what follows from an edit, so that no tool has to: things go when their block goes, what is put in a house
/// joins it or else `group`, linked copies follow the one that was edited, and whatever names a zone or a charge
/// follows that. Returns how many copies had to be unlinked.
std::size_t followEdit(const Level& before, Level& after, std::optional<BuildingId> group = {});

} // namespace corbel
