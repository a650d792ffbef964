#pragma once

#include "engine/meshing/block_mesher.h"
#include "engine/meshing/broken/remnant.h"

#include <functional>

namespace corbel {

/// Puts together the meshes of broken blocks, and of the shards that stay in them: one for each part.
class BrokenMesher {
public:
    explicit BrokenMesher(const Remnant& remnant) : remnant_(remnant) {}

    struct Meshes {
        std::vector<PartMesh> solid;
        std::vector<PartMesh> clear;
    };
    using FrameTest = std::function<bool(const Block&)>;

    void add(const BrokenBlock& broken);
    /// For a block of the whole. If it is glass and gone, shards stay in each frame that is left, and that `counts`.
    void addShardsOf(const Block& pane, const FrameTest& counts = {});
    Meshes take();

private:
    struct Mesh {
        Cell origin;
        BlockMesh mesh;
    };
    Mesh& meshFor(const BlockKind& kind, const Cell& cell);

    const Remnant& remnant_;
    std::map<std::pair<bool, PartRef>, Mesh> meshes_; ///< by whether they are clear, too
};

bool isPane(const BlockKind& kind, const MaterialTable& materials);

} // namespace corbel
