#pragma once

#include "engine/io/native/records/record_readers.h"

#include <deque>
#include <unordered_map>

namespace corbel {

/// Collects a file's block records as they stream by. Materials may be defined after the blocks that use them, and the
/// limit must hold before anything large is made, so they become grids only at the end.
class BlockRecords {
public:
    enum class List : std::uint8_t { Buildings, Rubble, Prefabs };

    /// A building file has its first building's blocks at its top.
    explicit BlockRecords(bool isBuildingFile = false) : isBuildingFile_(isBuildingFile) {}

    /// With `origins`, the record may name one of those as its `building`.
    void add(List list, std::size_t owner, std::size_t index, const Field& field, FieldWarnings& warnings,
             const BuildingList* origins = nullptr);

    /// Adds the `beams` of an owner's record, which lie in `frame`, and all that is in its `parts`, whose frames are
    /// `within` another.
    void addBeamsAndParts(List list, std::size_t owner, Record& record, const Frame& frame, FieldWarnings& warnings,
                          const BuildingList* origins = nullptr, const Frame& within = {});
    /// For an owner that is not at the top of its list.
    void setPath(List list, std::size_t owner, std::string path) { paths_[{list, owner}] = std::move(path); }

    /// Refuses a material name that the table lacks, and gives it the states. Call it before the two below.
    void resolveMaterials(MaterialTable& materials);
    void fillStanding(Level& level);
    /// `origins` has for each piece the building of the blocks that name none.
    void fillRubble(std::vector<KeptRubble>& rubble, std::span<const BuildingId> origins);
    /// Adds the blocks of one owner in the list of prefabs, which lie in `frame`, as those of a member.
    void fillPrefab(std::size_t owner, BuildingId member, const Frame& frame, BlockGrid& grid) const;

    [[nodiscard]] bool hasBlocksIn(BuildingId building) const;
    [[nodiscard]] std::int64_t blockCount() const { return blockCount_; }
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

private:
    struct Entry {
        BlockRun run; ///< its material is an index into `names_`, and its building the owner in its list
        std::uint32_t index;
        BuildingId origin; ///< that a block of rubble names
        double damage;
        std::optional<std::uint32_t> part; ///< its index among its owner's parts, if it is in one

        /// Whether `next` is more of the same, right after this along x.
        [[nodiscard]] bool goesOnWith(const Entry& next) const;
    };
    struct MaterialName {
        std::string name;
        std::string firstUse;
        MaterialId id = 0;
    };
    MaterialId numberFor(const Field& name);
    BlockRun readBlocks(List list, Record& record);
    BlockRun readSegments(Record& record, const Frame& frame);
    void keep(List list, std::size_t owner, Entry entry, Record& record, FieldWarnings& warnings,
              const BuildingList* origins);
    [[nodiscard]] std::string pathOf(List list, const Entry& entry) const;
    /// Refuses blocks that are in the way of others. Beams may lie in anything.
    [[nodiscard]] Entry fitted(List list, Entry entry, const BlockGrid& grid) const;
    void insert(const Entry& entry, BuildingId building, BlockGrid& grid, DamageMap& damage) const;

    bool isBuildingFile_;
    std::array<std::deque<Entry>, 3> entries_;
    std::map<std::pair<List, std::size_t>, std::string> paths_;
    std::vector<MaterialName> names_;
    std::unordered_map<std::string, MaterialId> nameNumbers_;
    MaterialId lastNumber_ = 0;        ///< records in a row mostly share their material
    MaterialTable states_;             ///< as the entries number them
    std::vector<StateId> stateIds_{0}; ///< of those in the level
    std::vector<std::string> notes_{""};
    std::unordered_map<std::string, std::uint32_t> noteNumbers_;
    std::int64_t blockCount_ = 0;
    std::size_t beamCount_ = 0;
};

} // namespace corbel
