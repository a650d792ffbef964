#pragma once

#include "engine/simulation/state/simulation_state.h"

namespace corbel {

/// The block that a tool acts on.
struct Grip {
    Block block;
    std::optional<PieceId> piece;
    Vec3 local; ///< the tool's point, in the block's grid

    /// The cubic metre of cells that lies within the block, or else holds it and reaches as far behind it as it can.
    [[nodiscard]] Box metre() const;
    [[nodiscard]] Anchor anchor() const { return {piece.value_or(standingBlocksId), block.cell, local}; }
};

/// On the block whose cube is nearest to the point, if any is within a tool's reach of it.
std::optional<Grip> gripAt(const Vec3& point, const BlockGrid& standing, const PieceSet& pieces);

} // namespace corbel
