#pragma once

#include "engine/io/native/things/prefab_reader.h"
#include "engine/level/things/hosts.h"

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
    /// A building's record, and where it stands among the others.
    struct Entry {
        const Field& field;
        BuildingId id;
        std::optional<BuildingId> owner;
        Frame within; ///< the frame of its owner
    };
    using Visit = std::function<void(const Entry&)>;

    /// Visits those of the file's list in its order, each before what it owns. The owned have the later ids.
    void forEachBuilding(const Field& file, const Visit& visit) const;
    void visitFamily(const Entry& entry, std::size_t depth, BuildingId& nextOwned, const Visit& visit) const;
    void collectBlocks(const Entry& entry);
    void readBuilding(const Entry& entry);
    void fillCopy(const Entry& entry);
    /// The `entities` and the `links` of a record.
    void readThingsOf(Record& record, std::optional<BuildingId> owner, const Frame& within, const HostFinder& hosts);
    void warnOfUnknownNames(const Field& field, const Entity& trigger);

    Level& level_;
    BlockRecords& blocks_;
    const std::filesystem::path& path_;
    FieldWarnings& warnings_;
    PrefabReader prefabs_;
    BuildingId first_ = 0; ///< of those in the list
};

} // namespace corbel
