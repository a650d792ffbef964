#include "engine/simulation/history.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/scenes.h"

namespace corbel::bench {

void benchmarkHistory() {
    const Level pile = test::pileScene();
    Simulation plain(pile);
    History recorded(pile, {});
    std::vector<double> steps;
    double plainTotal = 0;
    double recordedTotal = 0;
    // The two step in turns, so that both meet the same noise.
    for (bool moved = true; moved;) {
        steps.push_back(millisecondsOf([&] { moved = plain.step(); }));
        plainTotal += steps.back();
        recordedTotal += millisecondsOf([&] { recorded.step(); });
    }
    const int frames = recorded.state().frame;
    const double step = plainTotal / frames;
    atMost("pile: recording adds to a step", 100 * (recordedTotal / plainTotal - 1), 15, "%");

    const double back = millisecondsOf([&] {
        for (int frame = frames - 1; frame >= 0; --frame) {
            recorded.seek(frame);
        }
    });
    atMost("pile: stepping back costs, on average", back / frames / step, 2, "steps");

    test::Dice dice(1);
    double slowest = 0;
    for (int seek = 0; seek < 100; ++seek) {
        slowest = std::max(slowest, millisecondsOf([&] { recorded.seek(dice.whole(0, frames)); }));
    }
    atMost("pile: the slowest of 100 seeks costs", slowest / step, 30, "steps");
    recorded.seek(10 * 60 * 60);
    atMost("pile: history after ten minutes", static_cast<double>(recorded.bytes()) / (1 << 20), 512, "MiB");
}

} // namespace corbel::bench
