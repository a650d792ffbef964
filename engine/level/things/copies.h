#pragma once

#include "engine/level/level.h"

#include <set>

namespace corbel {

/// Fills a building that has no blocks yet with its prefab's blocks, members and things. If a block is in the way, it
/// changes nothing and returns that block.
std::optional<Block> fillCopy(Level& level, BuildingId id);

/// Its blocks and its buildings, for finding what things are on.
Level levelOf(const Assembly& contents);

/// They keep their blocks and things, as their own.
void unlinkCopies(Level& level, const std::set<BuildingId>& copies);
/// Unlinks each copy that is not just as its prefab has it, so that a file which names only the prefab loses nothing.
void unlinkAlteredCopies(Level& level);

/// Finds what was done to linked copies between two levels, and does it to their prefabs and to all other copies. One
/// that has something in the way is unlinked instead. Returns how many were.
std::size_t spreadEditsOfCopies(const Level& before, Level& after);

/// The id of an equal prefab, or else of a new one, which gets a number if its name is taken.
PrefabId adoptPrefab(Level& level, const std::string& name, const Assembly& contents);

} // namespace corbel
