#pragma once

#include "engine/core/progress.h"
#include "engine/io/formats/minecraft/block_state.h"
#include "engine/math/box.h"

#include <vector>

namespace corbel {

/// What any of the formats holds. The game's axes are Corbel's: x east, y up and z south.
struct Schematic {
    struct Filled {
        Int3 place;
        std::uint32_t state;
    };

    struct Region {
        std::string name;
        std::vector<Filled> cells;
    };

    Box bounds; ///< with the air
    std::vector<BlockState> states;
    std::vector<Region> regions;
};

/// Sponge 1 to 3, MCEdit, Litematica or a structure of either edition, whichever its tags say it is. Throws a
/// ReadError.
Schematic readSchematic(std::string_view bytes, Progress* progress);

} // namespace corbel
