#pragma once

#include "engine/core/progress.h"
#include "engine/io/formats/minecraft/exporting/game_cell.h"
#include "engine/terrain/terrain.h"

namespace corbel {

/// Each lump of `rubble` drops, or is lifted, until it lies on a cell or on the ground. With `dropsFloating`, so does
/// what stands without being joined to the ground.
GameCells settled(GameCells standing, GameCells rubble, bool dropsFloating, const Lattice& lattice,
                  const Terrain& terrain, Progress& progress);

} // namespace corbel
