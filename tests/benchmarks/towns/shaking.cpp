#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/collapse_run.h"
#include "tests/support/levels.h"

namespace corbel::bench {
namespace {

/// Each has 1,000 blocks in three storeys, with windows of its own, so that no two share their modes.
Level shakingTown(int houses) {
    const IntBox outer{Int3(0), {12, 18, 10}};
    const IntBox rooms{{1, 0, 1}, {11, 18, 9}};
    Level level;
    test::Dice dice(1);
    for (int house = 0; house < houses; ++house) {
        std::vector<Cell> cells;
        outer.forEach([&](const Cell& cell) {
            if (!rooms.contains(cell) || cell.y % 6 == 5 || cell.y == 0) {
                cells.push_back(cell);
            }
        });
        while (cells.size() > 1000) {
            const Cell window(dice.whole(2, 9), 6 * dice.whole(0, 2) + dice.whole(2, 3), 9 * dice.whole(0, 1));
            std::erase(cells, window);
        }
        const BlockKind kind{.material = Bricks, .side = 1, .building = level.addBuilding()};
        for (const Cell& cell : cells) {
            level.blocks.insert(Block{cell + Cell(house % 32 * 24, 0, house / 32 * 24), kind});
        }
    }
    return level;
}

struct ShakenRun {
    double start; ///< in milliseconds
    StepTimes times;
    double worstLoad = 0;
};

ShakenRun shake(const Level& level, const Action::Operation& forcing, bool isForeseen = true) {
    constexpr int frames = 600;
    std::optional<Simulation> simulation;
    ShakenRun run{
        millisecondsOf([&] { simulation.emplace(level, std::vector<Action>(isForeseen ? 1 : 0, {0, forcing})); })};
    if (!isForeseen) {
        simulation->act(forcing);
    }
    std::vector<double> milliseconds(frames);
    for (double& taken : milliseconds) {
        taken = millisecondsOf([&] { simulation->step(); });
        const Swayer& first = simulation->state().forcing.sway.value().swayers()[0];
        run.worstLoad = std::max<double>(run.worstLoad, std::ranges::max(first.demandsUnder(first.load)));
        if (simulation->state().events.size() > 0) {
            throw std::runtime_error("a house has failed");
        }
    }
    run.times = StepTimes::of(milliseconds);
    return run;
}

} // namespace

void benchmarkShaking() {
    const Level town = shakingTown(100);
    const QuakeAction quake{.peak = 1, .seconds = 10};
    for (const auto& [name, peak] : {std::pair{"100 houses at 0.1 g", 1.0}, {"100 houses at 0.25 g", 2.5}}) {
        const ShakenRun run = shake(town, QuakeAction{.peak = peak, .seconds = 10});
        figure(std::string(name) + ": the first one's worst load", run.worstLoad, "");
        figure(std::string(name) + ": start", run.start, "ms");
        atMostB(std::string(name) + ": mean step", run.times.mean, 0.5);
        atMostB(std::string(name) + ": worst step", run.times.max, 1.5);
    }
    figure("a quake that was not foreseen: first step", shake(town, quake, false).times.max, "ms");
    const ShakenRun blown = shake(town, WindAction{{40, 0, 10}, 10, 1});
    figure("100 houses in a wind: mean step", blown.times.mean, "ms");
    figure("100 houses in a wind: first step", blown.times.max, "ms");
    const ShakenRun city = shake(shakingTown(1000), quake);
    figure("1,000 houses at 0.1 g: start", city.start, "ms");
    figure("1,000 houses at 0.1 g: mean step", city.times.mean, "ms");
}

} // namespace corbel::bench
