#pragma once

#include "engine/blocks/block.h"
#include "engine/simulation/event.h"

namespace corbel {

/// What the user last pointed out. It may not exist in every frame.
struct Inspected {
    std::optional<Cell> cell; ///< of a block, in the piece's grid if there is a piece
    std::optional<PieceId> piece;
    std::optional<EventIndex> event;

    bool operator==(const Inspected&) const = default;
};

} // namespace corbel
