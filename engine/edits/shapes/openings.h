#pragma once

#include "engine/edits/block_edits.h"

namespace corbel {

/// A door or a window.
struct Opening {
    IntBox hole;
    Face outward; ///< the side of the wall that has the frame
    bool isDoor = false;
};

/// Cuts the hole, and adds a lintel, a frame and for a window a pane. Blocks that reach past the hole are split into
/// the smallest. Returns false, and changes nothing, if there is no wall there that `isEditable`.
bool cutOpening(const Opening& opening, const std::function<bool(const Block&)>& isEditable, BlockEdit& edit);

} // namespace corbel
