#pragma once

#include "engine/simulation/conditions/subjects.h"
#include "engine/simulation/state/simulation_state.h"

#include <functional>

namespace corbel {

/// A block where it is now. One that broke is a cube where it broke.
struct Sighting {
    Measure state = Measure::Standing; ///< never `Top`
    Block block;
    Pose grid;

    [[nodiscard]] Vec3 centre() const { return grid.toWorld(block.centre()); }
    /// The height of its highest point.
    [[nodiscard]] double top() const;
};

/// Calls `visit(index, block)` for each block of each subject, in one pass over the world.
void forEachSighting(const SimulationState& state, const BuildingList& buildings, std::span<const Subject> subjects,
                     const std::function<void(std::size_t, const Sighting&)>& visit);

/// How many of a building's blocks are standing, falling, rubble, broken and lost.
using BuildingCounts = std::array<std::int64_t, 5>;
inline constexpr std::array buildingCountKinds{Count::Standing, Count::Falling, Count::Rubble, Count::Broken,
                                               Count::Lost};

/// By the buildings' ids. Blocks that are in none of these are left out.
std::vector<BuildingCounts> countByBuilding(const SimulationState& state, const BuildingList& buildings);

} // namespace corbel
