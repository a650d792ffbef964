#pragma once

#include "engine/blocks/block.h"
#include "engine/physics/bodies/contact.h"

namespace corbel {

/// A piece has run into a structure, standing or loose.
struct Hit {
    PieceId hitter;
    PieceId target; ///< or `standingBlocksId`
    Block block;    ///< of the target
    Vec3 at;
    Vec3 normal; ///< that pushes the hitter
    double speed;
    double energy;
    bool isSupported = true; ///< it went on into something that does not move

    [[nodiscard]] bool isOnPiece() const { return target != standingBlocksId; }
};

} // namespace corbel
