#pragma once

#include "engine/io/json/json_field.h"
#include "engine/level/level.h"

namespace corbel {

/// Turns a material's name into the number that its blocks carry.
using MaterialLookup = std::function<MaterialId(const Field& name)>;

/// Reads `shape`, which is a name or planes, and `edges`.
Shape readShape(Record& record);
/// Reads `material`, `size`, `shape` and `edges`.
BlockKind readBlockKind(Record& record, const MaterialLookup& materials);
/// Reads a block's kind, `at` and `count`.
BlockRun readBlockRun(Record& record, const MaterialLookup& materials, const Box& within);

/// Refuses another format, or a newer version.
void checkFormat(Record& file, std::string_view name);
/// Refuses a name that the table lacks. The table must outlive the result.
MaterialLookup lookupIn(const MaterialTable& materials);
/// A point on the grid.
Cell readCell(const Field& at, const Box& within);
std::uint32_t readColor(const Field& field);
/// The first building of this name, for choice in the same letter case. It refuses a name that none has.
BuildingId readBuilding(const Field& name, const BuildingList& buildings);
Spawn readSpawn(const Field& field, FieldWarnings& warnings);
Pose readPose(Record& record);

Environment readEnvironment(const Field& field, FieldWarnings& warnings);

} // namespace corbel
