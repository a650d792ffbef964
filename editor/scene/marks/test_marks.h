#pragma once

#include "editor/document/session.h"
#include "editor/scene/picture.h"
#include "engine/meshing/region_meshes.h"

namespace corbel {

/// What a tester works with: zones, the blocks that offend against conditions, the chosen action, and the ghost.
class TestMarks {
public:
    void add(Session& session, Picture& picture);

private:
    void addOffenders(std::span<const Sighting> offenders, Picture& picture);
    void addGhost(const Playback& ghost, const BlockGrid& standing, Picture& picture);

    std::shared_ptr<const BlockMesh> cube_; ///< of a metre
    std::pair<BlockGrid, BlockGrid> compared_;
    RegionMeshes onlyInGhost_;
};

} // namespace corbel
