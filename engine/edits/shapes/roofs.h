#pragma once

#include "engine/blocks/block_grid.h"

namespace corbel {

struct Roof {
    BlockRun walls; ///< it lies on the lowest layer of this box
    int ridgeAxis = 0;
    std::optional<MaterialId> gables; ///< without, it is hipped
    double pitch = 1;                 ///< rise over run
    int eaves = 1;                    ///< in blocks
    double thickness = 0;             ///< across its slope; 0 for as much as its blocks have

    /// In metres, from the top of the walls.
    [[nodiscard]] double height() const;
};

/// It is hollow. An end that faces a slope among `standing` runs on into that slope.
std::vector<BlockRun> layRoof(const Roof& roof, const BlockGrid& standing);

/// One block that covers two of roofs that cross in its place, and so lies in their valley. None if `standing` is not
/// part of a slope, or is of another size.
std::optional<Block> unitedInValley(const Block& standing, const Block& laid);

} // namespace corbel
