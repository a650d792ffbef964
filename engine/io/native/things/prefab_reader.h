#pragma once

#include "engine/io/native/loaded_level.h"
#include "engine/io/native/records/block_records.h"

#include <filesystem>

namespace corbel {

/// Reads the building file at an absolute path.
using BuildingLoader = std::function<Result<LoadedLevel>(const std::filesystem::path&)>;

/// Reads a file's `prefabs`, and the records that place them.
class PrefabReader {
public:
    /// All must outlive it.
    PrefabReader(Level& level, BlockRecords& blocks, const std::filesystem::path& path, const BuildingLoader& load,
                 FieldWarnings& warnings)
        : level_(level), blocks_(blocks), path_(path), load_(load), warnings_(warnings) {}

    void collectBlocks(const Field& list);
    /// Once the materials of those are resolved.
    void read(const Field& list);
    /// Reads `prefab`, `at`, `turn` and `mirror`.
    Placement readPlacement(Record& record, const Frame& within = {});
    /// Counts a copy against the level's limits, before it is made.
    void reserve(const Placement& placement, const Field& place);
    /// How deep other prefabs lie within this one, in this file or in those that it names.
    [[nodiscard]] std::size_t depthOf(PrefabId id) const { return depths_.at(id); }

private:
    void readPrefab(PrefabId id, const Field& list);
    Assembly loadFile(PrefabId id, const Field& file);
    /// Notes that a prefab holds others this deep, and refuses that if it is past the limit.
    void deepen(PrefabId id, std::size_t depth, const Field& place);
    Member readMember(Record& record);
    /// A building of the prefab that has blocks of its own. `owner` is its number in `blocks_`.
    void addMember(const Field& field, std::size_t owner, Assembly& own);
    void addPart(const Field& field, const Field& list, Prefab& prefab);

    Level& level_;
    BlockRecords& blocks_;
    const std::filesystem::path& path_;
    const BuildingLoader& load_;
    FieldWarnings& warnings_;
    std::map<std::string, PrefabId> ids_;    ///< by folded name
    std::vector<PrefabId> open_;             ///< those that are being read, each within the one before
    std::map<PrefabId, std::size_t> depths_; ///< of those that have been begun
    std::vector<std::size_t> firstMembers_;  ///< of each prefab, as owners in `blocks_`
    std::int64_t reservedBlocks_ = 0;
    std::size_t reservedEntities_ = 0;
    std::size_t reservedLinks_ = 0;
};

} // namespace corbel
