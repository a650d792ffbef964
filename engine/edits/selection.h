#pragma once

#include "engine/level/level.h"

#include <set>

namespace corbel {

/// Something in a level that has an id, as a block has not. Each kind of such things is a value of `Kind`.
struct ObjectRef {
    enum class Kind : std::uint8_t { Building, Entity, Link, Prefab, EntityType };

    Kind kind;
    std::uint32_t id; ///< for a type of entity, its index

    auto operator<=>(const ObjectRef&) const = default;
};

/// One form of a level.
struct FormRef {
    BuildingId building = 0;
    std::size_t index = 0;

    /// Null if the level has no such form.
    [[nodiscard]] const FormRecord* in(const Level& level) const {
        const Building* own = level.buildings.find(building);
        return own != nullptr && index < own->forms.records.size() ? &own->forms.records[index] : nullptr;
    }
    bool operator==(const FormRef&) const = default;
};

/// A path among the terrain's edits, and one of its points.
struct PathRef {
    std::size_t edit = 0;
    std::size_t point = 0;

    bool operator==(const PathRef&) const = default;
};

/// What the user has chosen. A building that was chosen as such is among the objects, and its blocks among the blocks.
struct Selection {
    BlockGrid blocks;
    std::set<ObjectRef> objects;
    std::optional<BuildingId> group; ///< that has been entered. All that is chosen lies within it.
    std::optional<FormRef> form;
    std::optional<PathRef> path;

    [[nodiscard]] bool empty() const { return blocks.empty() && objects.empty() && !form && !path; }
    /// In rising order.
    [[nodiscard]] std::vector<std::uint32_t> idsOf(ObjectRef::Kind kind) const;
    [[nodiscard]] bool sameAs(const Selection& other) const {
        return blocks.sameAs(other.blocks) && objects == other.objects && group == other.group && form == other.form &&
               path == other.path;
    }
    /// With the blocks of all that its whole buildings own.
    [[nodiscard]] Selection withOwned(const Level& level) const;
    /// What is left of it once `before` has become `after`.
    [[nodiscard]] Selection carriedOver(const Level& before, const Level& after) const;
};

} // namespace corbel
