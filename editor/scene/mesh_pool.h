#pragma once

#include "engine/meshing/block_mesher.h"

namespace corbel {

/// Meshes loose blocks. Equal single blocks share a mesh while anything holds it, since a thrown ball has thousands of
/// triangles.
class MeshPool {
public:
    /// Null if there are no blocks.
    std::shared_ptr<const BlockMesh> meshOf(const BlockGrid& blocks);

private:
    std::map<std::pair<std::array<int, 3>, BlockKind>, std::weak_ptr<const BlockMesh>> singles_;
    std::size_t tidiedAt_ = 0;
};

} // namespace corbel
