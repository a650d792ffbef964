#pragma once

#include "engine/blocks/grid_move.h"
#include "engine/core/name_index.h"
#include "engine/core/slots.h"
#include "engine/core/text.h"

#include <optional>
#include <string>
#include <vector>

namespace corbel {

using PrefabId = std::uint32_t;

/// A prefab, and where its grid lies.
struct Placement {
    PrefabId prefab = 0;
    GridMove move;

    bool operator==(const Placement&) const = default;
};

/// A named set of blocks. Each block's kind says which building it is in.
struct Building {
    std::string name;
    bool isHidden = false; ///< while editing; it still stands, and takes part in simulations
    bool isLocked = false;
    bool isKeptEmpty = false; ///< its file gave it no blocks. Any other is left out of the file once it has none.
    std::string unknownFields;
    bool isLoose = false;            ///< in a simulation it is a piece from the start, such as a crate
    std::optional<Placement> copyOf; ///< for a linked copy. Its blocks are in the level like any others.
    std::string folder;              ///< in the outliner; empty for none
    Frame frame;                     ///< that its file gives its blocks in; a linked copy has that of its placement

    [[nodiscard]] bool isEditable() const { return !isHidden && !isLocked; }
    bool operator==(const Building&) const = default;
};

class BuildingList : public Slots<Building> {
public:
    /// Names are compared as `foldName` has them.
    [[nodiscard]] std::vector<BuildingId> idsNamed(std::string_view name) const {
        return names_.with(*this, name,
                           [](std::span<const BuildingId> ids) { return std::vector(ids.begin(), ids.end()); });
    }

    /// For choice, one that has the name in the same letter case.
    [[nodiscard]] std::optional<BuildingId> firstNamed(std::string_view name) const {
        return names_.with(*this, name, [&](std::span<const BuildingId> ids) -> std::optional<BuildingId> {
            const auto exact = std::ranges::find_if(ids, [&](BuildingId id) { return (*this)[id].name == name; });
            if (exact != ids.end()) {
                return *exact;
            }
            return ids.empty() ? std::nullopt : std::optional(ids[0]);
        });
    }

    /// Null unless it is a linked copy.
    [[nodiscard]] const Placement* placementOf(BuildingId id) const {
        const Building* building = find(id);
        return building != nullptr && building->copyOf ? &*building->copyOf : nullptr;
    }

private:
    NameIndex<Building> names_;
};

} // namespace corbel
