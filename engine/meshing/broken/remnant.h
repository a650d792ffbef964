#pragma once

#include "engine/blocks/block_grid.h"

namespace corbel {

/// A block that has lost some of its neighbours.
struct BrokenBlock {
    Block block;
    unsigned sides = 0; ///< where it has, with a bit by each face's index

    [[nodiscard]] bool isBrokenAt(Face face) const { return (sides >> face.index() & 1) != 0; }
    /// A beam keeps its plain mesh, and gets ragged ends on top of that.
    [[nodiscard]] bool isRedrawn() const { return !block.kind.part.isBeam(); }
    [[nodiscard]] bool losesPlainMesh() const { return sides != 0 && isRedrawn(); }
};

/// Some blocks, and the whole that they were part of. A face is broken where the whole went on and these do not, so
/// nothing has to remember how they broke.
struct Remnant {
    const BlockGrid& blocks;
    const BlockGrid& whole;
    Cell home; ///< where their origin lay in the whole
    const MaterialTable& materials;

    /// Its sides are none if it has parted cleanly, as metal, boards and round things do.
    [[nodiscard]] BrokenBlock brokenOf(const Block& block) const;
};

} // namespace corbel
