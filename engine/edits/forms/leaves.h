#pragma once

#include "engine/edits/block_edits.h"

namespace corbel {

/// Hangs the doors or the shutters of an opening. Each is a loose building that `house` owns, on a hinge. An opening
/// that is too small or too high gets none, and nor does a side without a jamb.
void hangLeaves(const FormRecord& opening, BuildingId house, MaterialId material, BlockEdit& edit);

struct Leaf {
    BuildingId building;
    LinkId hinge;
    MaterialId material;
};

/// Those that hang in an opening.
std::vector<Leaf> leavesOf(const FormRecord& opening, BuildingId house, const Level& level);

} // namespace corbel
