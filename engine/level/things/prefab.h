#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/level/buildings.h"
#include "engine/level/things/entity.h"
#include "engine/level/things/link.h"

namespace corbel {

/// Blocks and the things that go with them. The blocks are all of building 0, and the things have no owner.
struct Assembly {
    BlockGrid blocks;
    std::vector<Entity> entities;
    std::vector<Link> links;

    /// Adds another, but for its blocks whose cells are taken. Returns whether all fitted.
    bool add(const Assembly& other, const GridMove& move);
    /// Takes another out again. Returns false, and is left in part, if some of that is missing.
    bool subtract(const Assembly& other, const GridMove& move);
    [[nodiscard]] bool equals(const Assembly& other) const;
};

/// What all of its linked copies hold, around its own origin.
struct Prefab {
    std::string name;
    std::string file; ///< the absolute path of the building file that it was read from, until it is edited
    Assembly own;
    std::vector<Placement> parts; ///< other prefabs within it
    Assembly whole;               ///< its own and its parts'
    std::string unknownFields;

    static Prefab of(std::string name, const Assembly& contents) {
        return {.name = std::move(name), .own = contents, .whole = contents};
    }
};

using PrefabList = Slots<Prefab>;

} // namespace corbel
