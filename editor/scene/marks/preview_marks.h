#pragma once

#include "editor/scene/picture.h"
#include "editor/tools/preview.h"
#include "engine/edits/selection.h"
#include "engine/meshing/region_meshes.h"

namespace corbel {

/// Adds a draw of each region, placed by `pose`.
void addRegions(const RegionMeshes& meshes, const BlockDraw& style, std::vector<BlockDraw>& draws,
                const Pose& pose = {});
/// Brings the meshes up to date first.
void addGrid(const BlockGrid& blocks, RegionMeshes& meshes, const BlockDraw& style, std::vector<BlockDraw>& draws);

/// Outlines each, and shows how far lights and charges reach.
void addSelectedEntities(const std::set<ObjectRef>& objects, const Level& level, Picture& picture);

/// Draws what the tools show: ghosts, the selection, handles, the mirror plane and the spawn point.
class PreviewMarks {
public:
    void add(const Preview& preview, Picture& picture);
    void addSelection(const BlockGrid& selection, const Preview::Outline& bounds, Picture& picture);
    void addSpawn(const Spawn& spawn, Picture& picture);

private:
    void addGhost(const Box& box, Shape shape, std::uint32_t color, float opacity, Picture& picture);
    void addPlaced(const Preview::Placed& placed, Picture& picture);

    RegionMeshes selected_;
    RegionMeshes placed_;
    RegionMeshes erased_;
    RegionMeshes dropped_;
    RegionMeshes unheld_;
    RegionMeshes overloaded_;
    std::map<Shape, std::shared_ptr<const BlockMesh>> ghosts_;
};

} // namespace corbel
