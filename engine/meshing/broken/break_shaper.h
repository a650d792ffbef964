#pragma once

#include "engine/meshing/block_mesh.h"
#include "engine/meshing/broken/remnant.h"

namespace corbel {

/// Adds a broken block as its material breaks, in its part's axes from `origin`. Its form follows from where it stood,
/// so it stays the same as its piece splits further, and the two sides of a crack match.
void addBrokenBlock(const BrokenBlock& broken, const Remnant& remnant, const Cell& origin, BlockMesh& mesh);

/// Adds what stays of a pane of glass along one of its edges. The pane is in the whole's cells.
void addShards(const Block& pane, Face edge, int thinAxis, const Cell& origin, BlockMesh& mesh);

} // namespace corbel
