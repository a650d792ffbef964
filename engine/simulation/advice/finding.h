#pragma once

#include "engine/level/level.h"

namespace corbel {

enum class FailureMode : std::uint8_t { Bending, Crushing, Shear, Tipping, Buckling, Tension };
constexpr std::array<std::string_view, 6> failureModeNames{"bending", "crushing", "shear",
                                                           "tipping", "buckling", "tension"};

/// What a builder would call the part that fails.
enum class MemberKind : std::uint8_t { Slab, Beam, Wall, Post };
constexpr std::array<std::string_view, 4> memberKindNames{"slab", "beam", "wall", "post"};

/// A change that has been solved, and is known to help.
struct Remedy {
    enum class Kind : std::uint8_t { Posts, Thickening, Material };
    static constexpr std::array<std::string_view, 3> kindNames{"posts", "thicken", "material"};

    Kind kind = Kind::Posts;
    MaterialId material = Stone; ///< of what it adds
    int posts = 0;
    double thickness = 0; ///< that it adds, in metres
    BlockGrid removed;
    BlockGrid added;
    double load = 0; ///< the worst there afterwards

    /// For the level that it was found for.
    void applyTo(BlockGrid& blocks) const {
        removed.forEach([&](const Block& block) { blocks.erase(block); });
        added.forEach([&](const Block& block) { blocks.insert(block); });
    }
};

/// Why one place of a building is overloaded.
struct LoadFinding {
    struct Weight {
        BuildingId building;                ///< `noBuilding` for rubble and for what hangs on links
        std::optional<MaterialId> material; ///< none for something loose
        double share;
    };

    BuildingId building = 0;
    MemberKind member = MemberKind::Slab;
    MaterialId material = Stone;
    Vec3 at{0};
    FailureMode mode = FailureMode::Bending;
    double load = 0;          ///< as a multiple of its limit
    std::vector<Weight> from; ///< the heaviest first
    std::vector<Vec3> path;   ///< from the weight that counts most, through that place, to the ground
    std::vector<Remedy> remedies;
};

} // namespace corbel
