#pragma once

#include "engine/io/json/json_text.h"
#include "engine/io/native/records/record_writers.h"
#include "engine/level/level.h"

#include <filesystem>

namespace corbel {

/// Writes what level files and building files share.
class ContentsWriter {
public:
    /// Paths are written relative to `path`.
    ContentsWriter(Level level, std::filesystem::path path);

    /// Writes `materials`, `entityTypes` and `prefabs`.
    void addDefinitions(JsonBlock& file) const;
    /// Writes the first building's blocks, at the top of a building file.
    void addFirstBuilding(JsonBlock& file);
    void addBuildings(JsonBlock& file, BuildingId first = 0);
    /// Writes `entities` and `links`.
    void addThings(JsonBlock& file) const;

private:
    [[nodiscard]] std::string prefabText(const Prefab& prefab) const;
    std::string buildingText(BuildingId id);
    JsonLine& addPlacement(JsonLine& line, const Placement& placement) const;

    Level level_;
    std::filesystem::path path_;
    std::vector<BlockList> blocks_; ///< by building, but for linked copies
};

} // namespace corbel
