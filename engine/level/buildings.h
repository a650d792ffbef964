#pragma once

#include "engine/blocks/block.h"
#include "engine/core/shared.h"

namespace corbel {

/// A named set of blocks. Each block's kind says which building it is in.
struct Building {
    std::string name;
    bool isHidden = false; ///< while editing; it still stands, and takes part in simulations
    bool isLocked = false;
    bool isKeptEmpty = false; ///< its file gave it no blocks. Any other is left out of the file once it has none.
    std::string unknownFields;
    bool isLoose = false; ///< in a simulation it is a piece from the start, such as a crate

    [[nodiscard]] bool isEditable() const { return !isHidden && !isLocked; }
    bool operator==(const Building&) const = default;
};

/// A level's buildings, by ids that stay the same whatever else is added or removed. An id is never given out twice, so
/// one that is held on to names its building or none. Ids are not saved: a file's buildings are numbered from 0.
class BuildingList {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] BuildingId nextId() const { return slots_.size(); }
    [[nodiscard]] bool contains(BuildingId id) const { return id < nextId() && slots_[id].has_value(); }
    [[nodiscard]] bool sameAs(const BuildingList& other) const { return slots_.sameAs(other.slots_); }
    /// In the order in which they were added.
    [[nodiscard]] std::vector<BuildingId> ids() const;

    /// Names are compared as `foldName` has them.
    [[nodiscard]] std::vector<BuildingId> idsNamed(std::string_view name) const;
    const Building& operator[](BuildingId id) const { return *slots_[id]; }
    Building& edit(BuildingId id) { return *slots_.edit(id); }
    BuildingId add(Building building);
    /// Gives out none below `id` from now on, for when another version of the level has used those.
    void skipIdsBelow(BuildingId id);

private:
    SharedList<std::optional<Building>, 32> slots_;
    std::size_t size_ = 0;
};

} // namespace corbel
