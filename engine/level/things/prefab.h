#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/level/buildings.h"
#include "engine/level/things/entity.h"
#include "engine/level/things/link.h"

namespace corbel {

/// A building within a prefab, such as a table or a door.
struct Member {
    std::string name;
    bool isLoose = false;
    std::string unknownFields;

    bool operator==(const Member&) const = default;
};

/// Blocks and the things that go with them. A block's building is 0, or the place of its member from 1. The things have
/// no owner.
struct Assembly {
    BlockGrid blocks;
    std::vector<Entity> entities;
    std::vector<Link> links;
    std::vector<Member> members;
    FormList forms; ///< of building 0

    /// Adds another, but for its blocks whose cells are taken. Returns whether all fitted.
    bool add(const Assembly& other, const GridMove& move);
    /// Takes out the one that was added last. Returns false, and is left in part, if some of that is missing.
    bool subtract(const Assembly& other, const GridMove& move);
    [[nodiscard]] bool equals(const Assembly& other) const;
};

/// A prefab within another.
struct PrefabPart {
    Placement placement;
    std::optional<Member> member; ///< if it stays a building of its own there

    /// What it adds, if its prefab holds `whole`.
    [[nodiscard]] Assembly contentsOf(const Assembly& whole) const;
};

/// What all of its linked copies hold, around its own origin.
struct Prefab {
    std::string name;
    std::string file; ///< the absolute path of the building file that it was read from, until it is edited
    Assembly own;
    std::vector<PrefabPart> parts;
    Assembly whole; ///< its own and its parts'
    std::string unknownFields;

    static Prefab of(std::string name, const Assembly& contents) {
        return {.name = std::move(name), .own = contents, .whole = contents};
    }
};

using PrefabList = Slots<Prefab>;

} // namespace corbel
