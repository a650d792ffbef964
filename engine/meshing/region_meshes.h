#pragma once

#include "engine/meshing/block_mesher.h"

#include <map>

namespace corbel {

/// Keeps one mesh for each region of 64³ cells in step with a grid. A region's mesh is put together from those of
/// its chunks, so an edit meshes only the chunks that it touches, however full the region is.
class RegionMeshes {
public:
    static constexpr int chunksShift = 2;
    static constexpr int side = BlockChunk::side << chunksShift;

    struct Region {
        std::shared_ptr<const BlockMesh> mesh; ///< from the corner of its key; replaced when it changes
        Pose pose;                             ///< of that corner
        Box bounds;
        bool isOfBeam = false;
        std::map<Int3, BlockMesh, GridOrder> chunks;
    };

    /// Returns how many chunks it meshed.
    std::size_t update(const BlockGrid& blocks);
    [[nodiscard]] const BlockGrid& blocks() const { return meshed_; }
    [[nodiscard]] const std::map<Int3, Region, GridOrder>& regions() const { return regions_; }

private:
    BlockGrid meshed_;
    std::map<Int3, Region, GridOrder> regions_;
};

} // namespace corbel
