#pragma once

#include "engine/blocks/parts/flat_cut.h"
#include "engine/meshing/block_mesher.h"

#include <map>

namespace corbel {

/// Ragged lines along the edges of broken joints, to be drawn over the blocks.
class CrackLines {
public:
    /// Only the joint between two boxes of one grid has such edges.
    static bool canShow(const Block& a, const Block& b) {
        return a.cell != b.cell && a.kind.part == b.kind.part && !a.kind.part.isBeam() && isBox(a.kind) &&
               isBox(b.kind);
    }

    /// It leaves out the edges that others of `blocks` cover.
    void add(const Block& a, const Block& b, const BlockGrid& blocks);
    /// One for each part.
    std::vector<PartMesh> meshes() &&;

private:
    struct OfPart {
        Cell origin;
        BlockMesh mesh;
    };

    std::map<PartRef, OfPart> parts_;
};

} // namespace corbel
