#pragma once

#include "editor/scene/picture.h"
#include "engine/blocks/views/filtered_grid.h"
#include "engine/meshing/region_meshes.h"
#include "engine/runtime/world_view.h"

namespace corbel {

/// The meshes of the standing blocks. Glass has its own, so it hides no face of what lies behind it. Linked copies that
/// are whole and lie on the world's grid share their prefab's.
class StandingDraws {
public:
    /// `blocks` are those of the world to draw.
    void update(const WorldView& world, const BlockGrid& blocks);

    void addSolids(const BlockDraw& style, std::vector<BlockDraw>& draws) const { add(0, style, draws); }
    void addGlass(const BlockDraw& style, std::vector<BlockDraw>& draws) const { add(1, style, draws); }

private:
    /// The opaque blocks, and the clear ones.
    struct Layers {
        std::array<FilteredGrid, 2> blocks;
        std::array<RegionMeshes, 2> meshes;
    };

    /// A prefab, turned and mirrored in one way.
    struct Variant {
        BlockGrid source;
        BlockGrid turned;
        IntBox cells;
        Layers layers;
    };

    struct Copy {
        const Variant* variant = nullptr;
        Pose pose;
        IntBox cells;
        bool isMember = false; ///< so it is drawn with its owner
    };

    void updateLayers(Layers& layers, const BlockGrid& blocks, const FilteredGrid::Test& wanted,
                      std::span<const IntBox> retested) const;
    const Variant& variantOf(const Level& level, const Placement& placement);
    /// Returns the places of the copies that have begun or ceased to share.
    std::vector<IntBox> findCopies(const Level& level, const BlockGrid& shown);
    void add(std::size_t layer, const BlockDraw& style, std::vector<BlockDraw>& draws) const;

    MaterialTable materials_;
    Level seen_; ///< its buildings, prefabs and blocks
    BlockGrid shown_;
    Layers own_;
    std::map<std::tuple<PrefabId, int, int>, Variant> variants_;
    std::vector<Copy> copies_; ///< by building
};

} // namespace corbel
