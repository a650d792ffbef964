#include "engine/core/parallel.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/collapse_run.h"
#include "tests/support/scenes.h"
#include <fmt/format.h>

namespace corbel::bench {
namespace {

/// So many towers of ten storeys, too far apart to touch, are felled at once.
Level towersAtOnce(int count) {
    constexpr double apart = 200;
    const Level one = test::highriseScene(12, 10, 5);
    Level all = one;
    Scenario& scenario = all.scenarios.edit().front();
    scenario.frames = 900;
    for (int index = 1; index < count; ++index) {
        const Vec3 offset(0, 0, apart * index);
        const BuildingId building = all.addBuilding();
        one.blocks.forEach([&](Block block) {
            block.cell += cellAt(offset);
            block.kind.building = building;
            all.blocks.insert(block);
        });
        for (const Action& action : one.scenarios->front().actions) {
            const auto& cut = std::get<BreakAction>(action.operation);
            scenario.actions.push_back({action.frame, BreakAction{cut.at + offset, cut.to.value() + offset}});
        }
    }
    return all;
}

/// Amdahl's law, with the parallel share that the gain from a second thread implies.
void estimateCores(const std::string& name, const Level& level) {
    const auto meanOn = [&](int threads) {
        double mean = 0;
        withThreads(threads, [&] { mean = runInCorbel(level).times.mean; });
        return mean;
    };
    const auto [one, two] = mediansOf(3, [&] { return meanOn(1); }, [&] { return meanOn(2); });
    const double share = std::clamp(2 * (1 - two / one), 0.0, 1.0);
    figure(name + ": mean step on one thread", one, "ms");
    figure(name + ": on two", two, "ms");
    figure(name + ": the share that runs in parallel", 100 * share, "%");
    for (const int cores : {8, 16}) {
        figure(fmt::format("{}: estimated on {} cores", name, cores), one * (1 - share + share / cores), "ms");
    }
}

} // namespace

void benchmarkScaling() {
    for (const int side : {10, 16, 20, 32}) {
        const StepTimes times = runInCorbel(asPhysical(test::pileScene(side))).times;
        figure(fmt::format("a pile of {}: mean step", side * side * side), times.mean, "ms");
        figure("  worst step", times.max, "ms");
    }
    for (const int count : {1, 2, 5, 10}) {
        const StepTimes times = runInCorbel(towersAtOnce(count)).times;
        figure(fmt::format("{} collapses at once: mean step", count), times.mean, "ms");
        figure("  worst step", times.max, "ms");
    }
    estimateCores("a pile of 4096", asPhysical(test::pileScene(16)));
    estimateCores("highrise", test::highriseScene());
}

} // namespace corbel::bench
