#pragma once

#include "engine/io/formats/minecraft/exporting/game_cell.h"
#include "engine/io/formats/minecraft/schematic.h"

namespace corbel {

/// A block from Minecraft gets its own state, turned as it is now. All else gets the nearest block, stairs or slab. The
/// result has one region, which starts at the origin, and its first state is air.
Schematic schematicOf(const GameCells& cells, const MaterialTable& materials);

} // namespace corbel
