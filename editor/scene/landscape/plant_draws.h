#pragma once

#include "editor/scene/picture.h"

namespace corbel {

/// Chooses which of the terrain's plants are drawn, and how: none that a building is in the way of, and with distance
/// ever fewer and simpler ones.
class PlantDraws {
public:
    /// `built` are the level's own blocks, so that no tree springs up where a house has fallen.
    void add(const BlockGrid& built, Quality quality, Picture& picture);

private:
    struct Growing {
        std::shared_ptr<const TerrainMesh> mesh;
        std::vector<Plant> plants;
    };

    BlockGrid built_;
    std::unordered_map<const TerrainMesh*, Growing> growing_;
};

} // namespace corbel
