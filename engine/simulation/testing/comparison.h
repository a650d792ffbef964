#pragma once

#include "engine/core/progress.h"
#include "engine/simulation/conditions/census.h"

namespace corbel {

/// Two versions of a level, each run with its own scenario. Every pair has the older first.
struct Comparison {
    /// The buildings of one name.
    struct Row {
        std::string name;
        std::int64_t added = 0;
        std::int64_t removed = 0;
        std::int64_t changed = 0; ///< blocks in the same place, of another size, shape or material
        std::array<std::optional<BuildingCounts>, 2> counts; ///< at the end; none if that level has no such building
    };
    /// The first block that both levels have, and that fares differently.
    struct Parting {
        int frame = 0;
        std::string building;
        Vec3 at{0};                       ///< where it stood
        std::array<std::string, 2> fates; ///< "standing", "loose" or "gone"; if both are loose, they are apart
    };

    /// Loose blocks that are nearer to each other than this count as in the same place.
    static constexpr double tolerance = 0.05;

    std::vector<Row> buildings;
    bool isTerrainSame = true;
    bool areRulesSame = true;
    bool areActionsSame = true;
    bool isHashSame = true; ///< at the end
    std::optional<Parting> parting;

    [[nodiscard]] bool differs() const;
};

/// Throws if it is cancelled.
Comparison compare(const std::array<Level, 2>& levels, const std::array<Scenario, 2>& scenarios, Progress& progress);

} // namespace corbel
