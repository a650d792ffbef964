#pragma once

#include "engine/blocks/block_grid.h"

namespace corbel {

/// All segments of a beam that is given in a frame.
inline BlockRun segmentsOf(const Beam& beam, const Frame& frame, MaterialId material) {
    return {Block::firstOf({.material = material, .side = 1, .part = PartRef({frame, false, beam})}),
            {beam.segments(), 1, 1}};
}

/// All segments of the beam that this is one of, or else just the block.
inline std::vector<Block> wholeMemberOf(const Block& block, const BlockGrid& blocks) {
    return block.kind.part.isBeam() ? blocks.blocksIn(block.kind.part->cells) : std::vector{block};
}

} // namespace corbel
