#include "engine/core/limits.h"
#include "engine/core/parallel.h"
#include "engine/io/native/level_writer.h"
#include "engine/simulation/keeping/kept_result.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/collapse_run.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"
#include <fmt/format.h>

namespace corbel::bench {
namespace {

void describe(const std::string& name, const CollapseRun& run) {
    figure(name + ": mean step", run.times.mean, "ms");
    figure(name + ": worst step", run.times.max, "ms");
    figure(name + ": asleep at the end", run.restingPercent(), "%");
}

/// The same scene with nothing that can break, so that only the rigid bodies cost time.
Level asPhysical(Level level) {
    level.rules = Rules::Physical;
    for (const MaterialId id : {Stone, Bricks}) {
        Material material = level.materials[id];
        material.name += ", unbreakable";
        material.physics.strength = material.physics.tension = material.physics.compression = limits::maxFigure;
        const MaterialId added = level.materials.add(material);
        BlockGrid(level.blocks).forEach([&](Block block) {
            if (block.kind.material == id) {
                level.blocks.erase(block);
                block.kind.material = added;
                level.blocks.insert(block);
            }
        });
    }
    return level;
}

/// Calls `visit(name, level)` for the scene under the classic rules and under the physical ones.
void underBothRules(const std::string& name, const Level& level,
                    const std::function<void(const std::string&, const Level&)>& visit) {
    visit(name + ", classic", level);
    visit(name + ", physical", asPhysical(level));
}

void comparePile() {
    const CollapseRun& bullet = bulletOnPile();
    describe("pile, Bullet", bullet);
    figure("pile, Bullet: deepest overlap", test::deepestOverlap(bullet.pieces), "m");
    underBothRules("pile", test::pileScene(), [&](const std::string& name, const Level& level) {
        const CollapseRun corbel = typicalRun(runInCorbel, level);
        figure(name + ": mean step", corbel.times.mean, "ms");
        withThreads(1, [&] { figure(name + ": mean step on one thread", runInCorbel(level).times.mean, "ms"); });
        atLeast(name + ": faster than Bullet by", bullet.times.mean / corbel.times.mean, 6.5, "times");
        atMostB(name + ": worst step", corbel.times.max, 0.5);
        atLeast(name + ": rubble after 10 s", corbel.restingPercent(), 95, "%");
        atMost(name + ": deepest overlap", test::deepestOverlap(corbel.pieces), 0.02, "m");
    });

    const CollapseRun moving = runInCorbel(test::pileScene());
    Level heap = keepResult(test::pileScene(), {.pieces = moving.pieces});
    std::ranges::for_each(heap.rubble.edit(), [](KeptRubble& rubble) { rubble.motion.reset(); });
    Simulation asleep(heap);
    constexpr int steps = 10'000;
    const double total = millisecondsOf([&] {
        while (asleep.state().frame < steps) {
            asleep.step();
        }
    });
    atMost("pile: a step asleep, of a moving one", 100 * total / steps / moving.times.mean, 1, "%");
}

void compareFloors() {
    const CollapseRun bullet = typicalRun(runInBullet, test::floorsScene());
    describe("floors, Bullet", bullet);
    figure("floors, Bullet: deepest overlap", test::deepestOverlap(bullet.pieces), "m");
    underBothRules("floors", test::floorsScene(), [&](const std::string& name, const Level& level) {
        const CollapseRun corbel = typicalRun(runInCorbel, level);
        figure(name + ": mean step", corbel.times.mean, "ms");
        atMost(name + ": of Bullet's", corbel.times.mean / bullet.times.mean, 0.6, "times");
        atLeast(name + ": rubble after 10 s", corbel.restingPercent(), 100, "%");
        atMost(name + ": error in the stack's height", std::abs(corbel.pieces[39].bounds().max.y - 40), 0.1, "m");
    });
}

void compareTower() {
    describe("tower, Bullet", runInBullet(test::towerScene()));
    underBothRules("tower", test::towerScene(), [&](const std::string& name, const Level& level) {
        const CollapseRun corbel = typicalRun(runInCorbel, level);
        atMostB(name + ": mean step", corbel.times.mean, 0.005);
        atMostB(name + ": worst step", corbel.times.max, 0.3);
        atLeast(name + ": rubble after 15 s", corbel.restingPercent(), 100, "%");
        atMost(name + ": height at the end, of 117 m", corbel.pieces[0].bounds().size().y, 40, "m");
    });
    Level level = test::towerScene();
    level.terrain = Terrain({.kind = GeneratorKind::Hills});
    const CollapseRun onHills = runInCorbel(level);
    atMostB("tower on hills, classic: mean step", onHills.times.mean, 0.1);
    atLeast("tower on hills, classic: rubble after 15 s", onHills.restingPercent(), 100, "%");
    atMost("tower on hills, classic: height at the end", onHills.pieces[0].bounds().size().y, 40, "m");
}

} // namespace

CollapseRun typicalRun(CollapseRun (*run)(const Level&), const Level& level) {
    std::array runs{run(level), run(level), run(level)};
    std::ranges::sort(runs, {}, [](const CollapseRun& one) { return one.times.mean; });
    return runs[1];
}

const CollapseRun& bulletOnPile() {
    static const CollapseRun run = [] {
        CollapseRun typical = typicalRun(runInBullet, test::pileScene());
        figure("B, Bullet's mean step on pile", typical.times.mean, "ms");
        return typical;
    }();
    return run;
}

void atMostB(const std::string& name, double milliseconds, double target) {
    atMost(fmt::format("{}, {:.3g} ms", name, milliseconds), milliseconds / bulletOnPile().times.mean, target, "B");
}

CollapseRun runInCorbel(const Level& level) {
    const Scenario& scenario = level.scenarios->front();
    Simulation simulation(level, scenario.actions);
    std::vector<double> steps;
    while (simulation.state().frame < scenario.frames) {
        bool moved = false;
        const double taken = millisecondsOf([&] { moved = simulation.step(); });
        if (moved) {
            steps.push_back(taken);
        }
    }
    return {StepTimes::of(steps), simulation.state().pieces};
}

void benchmarkCollapses() {
    comparePile();
    compareFloors();
    compareTower();
}

void benchmarkLargePile() {
    const test::Scratch scratch;
    const std::string file = scratch.write("pile.corbel.json", levelText(test::pileScene(20)));
    atMost("8,000 pieces: peak memory", peakBytesOf({"simulate", file}) / (1 << 20), 1024, "MiB");
    const auto [small, large] = mediansOf(
        3, [] { return runInCorbel(test::pileScene(10)).times.mean; },
        [] { return runInCorbel(test::pileScene(20)).times.mean; });
    figure("1,000 pieces: mean step", small, "ms");
    figure("8,000 pieces: mean step", large, "ms");
    atMost("8,000 pieces cost", large / small, 12, "times");
}

} // namespace corbel::bench
