#pragma once

#include "engine/core/progress.h"
#include "engine/io/formats/minecraft/exporting/game_cell.h"
#include "engine/level/baked_run.h"
#include "engine/level/level.h"

namespace corbel {

/// The level as it is at the end of a run. A cell is a metre, or for what came from Minecraft the size of its blocks.
/// Rubble drops until it lies on something, and after a scenario so does all that nothing joins to the ground.
GameCells gameCellsOf(const Level& level, const BakedRun& run, Progress& progress);

} // namespace corbel
