#pragma once

#include "editor/document/session.h"
#include "editor/scene/picture.h"
#include "engine/blocks/views/filtered_grid.h"
#include "engine/meshing/region_meshes.h"

namespace corbel {

/// Dims what lies outside the group that was entered, and draws the inspected finding: the path of its load, and the
/// ghost of a remedy.
class HouseMarks {
public:
    void add(Session& session, Picture& picture);

private:
    void addDimming(Session& session, Picture& picture);

    std::optional<BuildingId> group_;
    BuildingList buildings_;
    FilteredGrid outside_;
    RegionMeshes dimmed_;
    RegionMeshes remedy_;
};

} // namespace corbel
