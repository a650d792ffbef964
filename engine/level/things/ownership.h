#pragma once

#include "engine/core/error.h"
#include "engine/level/level.h"

namespace corbel {

/// The building that something of these bounds lies in: one that is under it, over it or on all its sides, and that
/// reaches around it. Those within `self` do not count.
std::optional<BuildingId> houseAround(const Box& bounds, const Level& level, std::optional<BuildingId> self = {});
/// The one that it is on, or else the one around it. None for an entity that does not go with blocks.
std::optional<BuildingId> houseOf(const Entity& entity, const Level& level);

/// It refuses an owner that lies within the building, or too deep, and changes nothing then.
Result<void> setOwner(Level& level, BuildingId id, std::optional<BuildingId> owner);

/// Gives what is new since `before`, and has no owner yet, to the house that it was put in. What lies in none goes to
/// `group`.
void joinHouses(const Level& before, Level& after, std::optional<BuildingId> group);

} // namespace corbel
