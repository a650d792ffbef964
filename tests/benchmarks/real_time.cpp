#include "engine/io/formats/import.h"
#include "engine/io/native/level_reader.h"
#include "engine/simulation/stepping/simulation.h"
#include "engine/simulation/testing/scenario_run.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/collapse_run.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"

#include <fmt/format.h>

namespace corbel::bench {
namespace {

void judgeSteps(const std::string& name, const StepTimes& times, const StepTimes& targets) {
    atMostB(name + ": mean step", times.mean, targets.mean);
    atMostB(name + ": p99 step", times.p99, targets.p99);
    atMostB(name + ": worst step", times.max, targets.max);
}

/// From one cut that takes two thirds of the ground floor, until a tenth of what is left has come loose.
void measureDelay(const Level& level, int target) {
    Simulation simulation(level, level.scenarios->front().actions);
    const SimulationState& state = simulation.state();
    while (state.frame < 10 * target && 10 * state.pieces.fallingBlocks() < state.standing.size()) {
        simulation.step();
    }
    atMost(fmt::format("{} blocks: from the cut until it moves", level.blocks.size()), state.frame, target, "frames");
}

/// The conditions are timed apart from the steps, whose noise would hide them.
void measureConditions(Level level) {
    constexpr int count = 100;
    const Scenario& scenario = level.scenarios->front();
    Simulation simulation(level, scenario.actions);
    double stepping = 0;
    double checking = 0;
    for (int index = 0; index < count; ++index) {
        while (simulation.state().frame < scenario.frames * (index + 1) / count) {
            stepping += millisecondsOf([&] { simulation.step(); });
        }
        Condition condition{level.buildings[0].name};
        condition.box = index % 2 == 0 ? std::nullopt : std::optional(Box::around(Vec3(0), Vec3(index)));
        checking += millisecondsOf([&] { examine(condition, simulation.state(), level.buildings); });
    }
    atMost("highrise: 100 conditions add", 100 * checking / stepping, 5, "%");
}

} // namespace

void benchmarkRealTime() {
    for (const std::string name : {"obj_store03", "obj_house6", "obj_house7", "scene_store3"}) {
        if (const std::filesystem::path model = test::publicFile(name + ".vox"); !model.empty()) {
            judgeSteps("volley on " + name, typicalRun(test::withVolley(importFile(model).value().level)).times,
                       {0.5, 1.5, 3});
        }
    }
    for (const auto& file : std::set<std::filesystem::directory_entry>(
             std::filesystem::directory_iterator(test::sourcePath("resources/challenges")), {})) {
        if (file.path().extension() == ".json") {
            judgeSteps("challenge " + file.path().stem().stem().string(),
                       typicalRun(loadLevel(file.path()).value().level).times, {1, 2, 4});
        }
    }
}

void benchmarkHighrises() {
    for (const double size : {1.0, 0.5, 0.25}) {
        const std::string name = fmt::format("highrise in {} m", size);
        const CollapseRun run = typicalRun(test::inBlocksOf(size, test::highriseScene()));
        int pieces = 0;
        run.pieces.forEach([&](PieceId, const Piece&) { ++pieces; });
        atLeast(name + ": pieces", pieces, 3000, "");
        judgeSteps(name, run.times, size < 0.5 ? StepTimes{0.8, 1.5, 3} : StepTimes{0.6, 1.2, 2});
        atLeast(name + ": rubble after 30 s", run.restingPercent(), 100, "%");
    }
    judgeSteps("frame of blocks", typicalRun(test::frameScene(false)).times, {0.8, 1.5, 3});
    judgeSteps("frame of beams", typicalRun(test::frameScene(true)).times, {0.8, 1.5, 3});
    measureConditions(test::highriseScene());
    measureDelay(test::highriseScene(24, 20, 0), 30);
    measureDelay(test::highriseScene(48, 25, 0), 60);
}

} // namespace corbel::bench
