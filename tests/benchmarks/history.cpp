#include "engine/simulation/stepping/history.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/scenes.h"

namespace corbel::bench {

namespace {

constexpr int tenMinutes = 10 * 60 * 60;

/// Measured on the heap, not by the estimate that History keeps its budget with.
double heapOfTenMinutes(const Level& level, const std::vector<Action>& actions) {
    const double before = heapMebibytes();
    History history(level, actions);
    history.seek(tenMinutes);
    return heapMebibytes() - before;
}

} // namespace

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
    atMost("pile: history after ten minutes", heapOfTenMinutes(pile, {}), 512, "MiB");

    std::vector<Action> blasts;
    for (int frame = 300; frame < tenMinutes; frame += 300) {
        blasts.push_back({frame, BlastAction{{20, -4, 20}, 40, 2}});
    }
    atMost("pile, shaken every 5 s: history after ten minutes", heapOfTenMinutes(pile, blasts), 512, "MiB");

    const Level highrise = test::highriseScene();
    for (const std::size_t mebibytes : {64, 320}) {
        const double before = heapMebibytes();
        History history(highrise, highrise.scenarios->front().actions, mebibytes << 20);
        double peak = 0;
        while (history.state().frame < highrise.scenarios->front().frames) {
            history.step();
            peak = std::max(peak, history.state().frame % 10 == 0 ? heapMebibytes() - before : 0);
        }
        atMost("highrise: history and simulation at their peak", peak, static_cast<double>(mebibytes) + 32, "MiB");
    }
}

} // namespace corbel::bench
