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

/// What the user has chosen. A building that was chosen as such is among the objects, and its blocks among the blocks.
struct Selection {
    BlockGrid blocks;
    std::set<ObjectRef> objects;

    [[nodiscard]] bool empty() const { return blocks.empty() && objects.empty(); }
    /// In rising order.
    [[nodiscard]] std::vector<std::uint32_t> idsOf(ObjectRef::Kind kind) const;
    [[nodiscard]] bool sameAs(const Selection& other) const {
        return blocks.sameAs(other.blocks) && objects == other.objects;
    }
    /// What is left of it once `before` has become `after`.
    [[nodiscard]] Selection carriedOver(const Level& before, const Level& after) const;
};

} // namespace corbel
