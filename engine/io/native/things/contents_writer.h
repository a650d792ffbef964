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
    /// Writes the first building's blocks and forms, at the top of a building file.
    void addFirstBuilding(JsonBlock& file);
    void addBuildings(JsonBlock& file, BuildingId first = 0);
    /// Writes `entities` and `links`.
    void addThings(JsonBlock& file) const;

private:
    [[nodiscard]] std::string prefabText(const Prefab& prefab) const;
    [[nodiscard]] std::vector<std::string> buildingsText(const Prefab& prefab) const;
    [[nodiscard]] std::string buildingText(BuildingId id, const Frame& within, int indent) const;
    template <class Text>
    Text& addPlacement(Text& text, const Placement& placement, const Frame& within) const;
    JsonBlock& addThingsOf(JsonBlock& text, std::optional<BuildingId> owner, const Frame& within) const;
    /// Finds the buildings that are worth a record, by their owners.
    void listBuildings(BuildingId first);

    template <class Id>
    using ByOwner = std::map<std::optional<BuildingId>, std::vector<Id>>;

    Level level_;
    std::filesystem::path path_;
    std::vector<BlockList> blocks_; ///< by building, but for linked copies
    ByOwner<BuildingId> buildings_;
    ByOwner<EntityId> entities_;
    ByOwner<LinkId> links_;
};

} // namespace corbel
