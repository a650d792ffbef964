#pragma once

#include "engine/blocks/block_grid.h"
#include "engine/terrain/terrain.h"

#include <limits>

namespace corbel {

/// The frames in which something is there: from the first, up to but not including the second.
struct Lifetime {
    static constexpr int forever = std::numeric_limits<int>::max();

    int from = 0;
    int until = forever;

    [[nodiscard]] bool covers(const Lifetime& other) const { return from <= other.from && other.until <= until; }
    auto operator<=>(const Lifetime&) const = default;
};

/// A run as an animation, for a program without Corbel's physics: what is there when, and where. A level as it was
/// authored is a run of no frames.
struct BakedRun {
    struct LoosePiece {
        std::vector<Block> blocks; ///< empty if it came and went within one frame
        Vec3 centre{0};            ///< of mass, in its grid
        Lifetime life;
        std::vector<std::pair<int, Pose>> poses; ///< of that centre, by frame. Between two it stays or moves evenly.
        std::vector<Box> boxes;                  ///< that cover it, about that centre
    };

    std::string name;
    int frames = 0;
    std::map<Lifetime, BlockGrid> standing;
    std::vector<LoosePiece> pieces;                ///< by id
    std::map<std::uint32_t, LoosePiece> bends;     ///< bent members and bars between pieces, which have no mass
    std::vector<std::pair<int, Terrain>> terrains; ///< each with its first frame
};

} // namespace corbel
