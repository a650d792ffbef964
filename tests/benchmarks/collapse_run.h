#pragma once

#include "engine/report/reports.h"

namespace corbel::bench {

struct CollapseRun {
    StepTimes times; ///< over the frames in which something moved
    PieceSet pieces; ///< at the end

    [[nodiscard]] double restingPercent() const {
        return 100.0 * static_cast<double>(pieces.rubbleBlocks()) /
               static_cast<double>(pieces.rubbleBlocks() + pieces.fallingBlocks());
    }
};

/// Each runs the level's first scenario.
CollapseRun runInCorbel(const Level& level);
/// Only for floating blocks over flat ground. Each piece is a compound of the same merged boxes that Corbel uses.
CollapseRun runInBullet(const Level& level);

/// The run with the middle mean of three.
CollapseRun typicalRun(CollapseRun (*run)(const Level&), const Level& level);

/// Bullet's typical run of `pile`. It is measured once, when it is first asked for.
const CollapseRun& bulletOnPile();

/// Prints a time, and holds it to a target in units of B, which is Bullet's mean step on `pile`.
void atMostB(const std::string& name, double milliseconds, double target);

} // namespace corbel::bench
