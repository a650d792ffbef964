#pragma once

#include "engine/blocks/grid_move.h"
#include "engine/core/name_index.h"
#include "engine/core/slots.h"
#include "engine/core/text.h"

#include "engine/level/forms/form_record.h"
#include <optional>
#include <set>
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
    std::optional<BuildingId> owner; ///< that it moves, is copied and hides with
    std::vector<BuildingId> members; ///< of a linked copy: the buildings that its prefab has, which it owns
    std::uint32_t member = 0;        ///< of one of those: its place among them, from 1
    FormList forms;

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

    /// The linked copy whose prefab has this building's blocks: itself, or for a member its owner.
    [[nodiscard]] std::optional<BuildingId> copyHolding(BuildingId id) const;

    /// Whether `test(id)` holds for this one, or for any that it lies within.
    template <class Test>
    [[nodiscard]] bool anyAbove(std::optional<BuildingId> id, const Test& test) const {
        for (; id && contains(*id); id = (*this)[*id].owner) {
            if (test(*id)) {
                return true;
            }
        }
        return false;
    }
    [[nodiscard]] bool isWithin(std::optional<BuildingId> id, BuildingId house) const {
        return anyAbove(id, [&](BuildingId own) { return own == house; });
    }
    /// One that is hidden or locked hides or locks all that it owns.
    [[nodiscard]] bool isShown(std::optional<BuildingId> id) const;
    [[nodiscard]] bool isEditable(std::optional<BuildingId> id) const;
    /// How many it lies within.
    [[nodiscard]] std::size_t depthOf(BuildingId id) const;
    /// The outermost that it lies within, or itself.
    [[nodiscard]] BuildingId houseOf(BuildingId id) const {
        while (contains(id) && (*this)[id].owner) {
            id = *(*this)[id].owner;
        }
        return id;
    }
    /// These, and all that lie within them.
    [[nodiscard]] std::set<BuildingId> withOwned(const std::set<BuildingId>& houses) const;

private:
    NameIndex<Building> names_;
};

/// The building that an entity or a link goes with.
template <class Thing>
std::optional<BuildingId> holderOf(const Thing& thing) {
    return thing.copy ? thing.copy : thing.owner;
}

} // namespace corbel
