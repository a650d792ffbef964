#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/meshing/block_mesh.h"

namespace corbel {

/// The surface of one chunk's cubes, with covered faces left out and the rest merged into rectangles (greedy meshing),
/// and of the chiselled blocks that start in it. It is in the axes of its part.
BlockMesh meshChunk(const BlockGrid& blocks, const Int3& key, const Cell& origin);

/// The blocks of one part, in its own axes so that patterns follow those.
struct PartMesh {
    std::shared_ptr<const BlockMesh> mesh;
    Pose pose;
};

inline Pose poseOfCell(const Part& part, const Cell& cell) {
    return part.pose.carrying({part.boxOf({cell, cell}).min});
}

std::vector<PartMesh> meshParts(const BlockGrid& blocks);

/// All parts in one mesh.
BlockMesh meshBlocks(const BlockGrid& blocks, const Cell& origin = Cell(0));

} // namespace corbel
