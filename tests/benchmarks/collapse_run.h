#pragma once

#include "engine/report/reports.h"
#include "tests/benchmarks/peers/peer.h"

namespace corbel::bench {

struct CollapseRun {
    StepTimes times; ///< over the frames in which something moved
    PieceSet pieces; ///< at the end
    int lastMove = 0;

    [[nodiscard]] double restingPercent() const {
        return 100.0 * static_cast<double>(pieces.rubbleBlocks()) /
               static_cast<double>(pieces.rubbleBlocks() + pieces.fallingBlocks());
    }
};

/// The same scene with nothing that can break, so that only the rigid bodies cost time.
Level asPhysical(Level level);

/// Is shown the pieces in every tenth frame. That spoils the run's times.
using Onlooker = std::function<void(const PieceSet&)>;

/// Each runs the level's first scenario.
CollapseRun runInCorbel(const Level& level, const Onlooker& onlooker = {});
/// Only for floating blocks over flat ground.
CollapseRun runInPeer(Peer& peer, const Level& level, const Onlooker& onlooker = {});

/// Each figure is the median of that figure in these runs. The pieces are those of the first.
CollapseRun medianOf(std::span<const CollapseRun> runs);
/// The median of five runs in Corbel.
CollapseRun typicalRun(const Level& level);

/// B, which is Bullet's mean step on `pile`. It is measured once, when it is first asked for.
double bulletOnPile();

/// Prints a time, and holds it to a target in units of B.
void atMostB(const std::string& name, double milliseconds, double target);

} // namespace corbel::bench
