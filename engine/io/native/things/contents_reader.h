#pragma once

#include "engine/io/native/things/prefab_reader.h"

namespace corbel {

/// Reads what level files and building files share: materials, buildings and things.
class ContentsReader {
public:
    /// All must outlive it. Blocks that streamed by are in `blocks` already.
    ContentsReader(Level& level, BlockRecords& blocks, const std::filesystem::path& path, const BuildingLoader& load,
                   FieldWarnings& warnings)
        : level_(level), blocks_(blocks), path_(path), warnings_(warnings),
          prefabs_(level, blocks, path, load, warnings) {}

    /// First: materials, types, prefabs, and the buildings with their blocks, which follow any that the level has.
    void readBuildings(Record& file);
    /// Once the level has all its blocks.
    void readThings(Record& file);
    /// How deep the prefabs of its buildings lie within each other.
    [[nodiscard]] std::size_t prefabDepth() const;

private:
    void collectBlocks(const Field& list, BlockRecords::List kind, std::size_t firstOwner);
    void addBuilding(const Field& field);
    void fillCopies(const Field& list, BuildingId first);
    void warnOfUnknownNames(const Field& field, const Entity& trigger);

    Level& level_;
    BlockRecords& blocks_;
    const std::filesystem::path& path_;
    FieldWarnings& warnings_;
    PrefabReader prefabs_;
};

} // namespace corbel
