#pragma once

#include "tests/support/levels.h"

/// The benchmark scenes. Each level has one scenario, named "run". Those that a peer also runs, and the town, have the
/// classic rules.
namespace corbel::test {

/// side³ pieces of four cubes each fall into one heap.
Level pileScene(int side = 10);
/// Forty 8 x 8 m slabs, each a little aside from the last, land on each other.
Level floorsScene();
/// A hollow tower of 5,052 blocks, with a foot under one wall only, drops and topples.
Level towerScene();
/// Three of the four walls are cut from under a brick tower.
Level keepScene();
/// A hollow tower of 5,016 blocks that stands on the ground.
Level standingTowerScene();
/// side² houses of 1,000 blocks each; the first is cut from its footing.
Level townScene(int side = 32);

/// Under physical rules, stone walls and posts carry plank floors. Two thirds of the ground floor are cut away, a strip
/// every `pause` frames. By default it has 19,600 blocks.
Level highriseScene(int side = 24, int storeys = 20, int pause = 20);

/// The same level in blocks of this size. Its own must be 1 m cubes.
Level inBlocksOf(double size, Level level);

/// A frame of reinforced concrete with 20 storeys and 4 x 4 bays, of beams or of 1 m blocks. Four of its five rows of
/// columns are cut away at the ground.
Level frameScene(bool isOfBeams);

/// Under physical rules, four stone walls.
Level hollowScene(int side, int height);

/// The level under physical rules, with twelve blasts along its low-z side.
Level withVolley(Level level);

} // namespace corbel::test
