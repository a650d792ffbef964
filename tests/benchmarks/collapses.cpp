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

struct Engine {
    std::string name;
    int threads;
    std::function<std::unique_ptr<Peer>(int)> peer; ///< none for Corbel

    [[nodiscard]] std::string label() const { return fmt::format("{} on {}", name, threads); }
    [[nodiscard]] CollapseRun run(const Level& level, const Onlooker& onlooker = {}) const {
        if (peer) {
            return runInPeer(*peer(threads), level, onlooker);
        }
        CollapseRun own;
        withThreads(threads, [&] { own = runInCorbel(level, onlooker); });
        return own;
    }
};

/// A large scene would take too long on one thread.
std::vector<Engine> engines(bool isLarge) {
    std::vector<Engine> all;
    for (int threads = 2; threads >= (isLarge ? 2 : 1); --threads) {
        all.push_back({"Corbel", threads});
#ifdef CORBEL_HAS_BOX3D
        all.push_back({"Box3D", threads, box3dPeer});
#endif
#ifdef CORBEL_HAS_JOLT
        all.push_back({"Jolt", threads, joltPeer});
#endif
    }
    if (!isLarge) {
        all.push_back({"Bullet", 1, [](int) { return bulletPeer(); }});
    }
    return all;
}

/// The engines take turns, so that all meet the same noise. Returns their medians, by their labels.
std::map<std::string, CollapseRun> race(const std::string& scene, const Level& level, bool isLarge = false) {
    constexpr int rounds = 5;
    std::map<std::string, std::vector<CollapseRun>> runs;
    for (int round = 0; round < rounds; ++round) {
        for (const Engine& engine : engines(isLarge)) {
            runs[engine.label()].push_back(engine.run(level));
        }
    }
    fmt::print("  {:<24} {:>9} {:>9} {:>15} {:>14} {:>14} {:>7}\n", scene + ", on threads", "mean, ms", "worst, ms",
               "overlap, worst", "at the end, mm", "frame of rest", "asleep");
    std::map<std::string, CollapseRun> medians;
    std::map<std::string, double> overlaps;
    for (const Engine& engine : engines(isLarge)) {
        const CollapseRun& run = medians[engine.label()] = medianOf(runs[engine.label()]);
        if (!overlaps.contains(engine.name)) {
            double& deepest = overlaps[engine.name];
            std::ignore = engine.run(
                level, [&](const PieceSet& pieces) { deepest = std::max(deepest, test::deepestOverlap(pieces)); });
        }
        fmt::print("  {:<24} {:>9.3g} {:>9.3g} {:>15.0f} {:>14.0f} {:>14} {:>6.0f}%\n", engine.label(), run.times.mean,
                   run.times.max, 1000 * overlaps[engine.name], 1000 * test::deepestOverlap(run.pieces),
                   run.pieces.falling().empty() ? std::to_string(run.lastMove) : "none", run.restingPercent());
    }
    return medians;
}

const std::string ownLabel = "Corbel on 2";

void holdToBox3d(const std::string& name, const std::map<std::string, CollapseRun>& runs, double StepTimes::* time,
                 double target) {
    if (const auto peer = runs.find("Box3D on 2"); peer != runs.end()) {
        atMost(name + ", of Box3D's", runs.at(ownLabel).times.*time / peer->second.times.*time, target, "times");
    } else {
        fmt::print("  {} is not judged, since Box3D was not found\n", name);
    }
}

void comparePile() {
    const auto runs = race("pile", asPhysical(test::pileScene()));
    const CollapseRun& own = runs.at(ownLabel);
    holdToBox3d("pile: mean step", runs, &StepTimes::mean, 0.5);
    holdToBox3d("pile: worst step", runs, &StepTimes::max, 1);
    atLeast("pile: rubble after 10 s", own.restingPercent(), 95, "%");
    atMost("pile: deepest overlap at the end", test::deepestOverlap(own.pieces), 0.02, "m");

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
    const auto runs = race("floors", asPhysical(test::floorsScene()));
    const CollapseRun& own = runs.at(ownLabel);
    holdToBox3d("floors: mean step", runs, &StepTimes::mean, 1);
    atMostB("floors: worst step", own.times.max, 0.1);
    atLeast("floors: rubble after 10 s", own.restingPercent(), 100, "%");
    atMost("floors: error in the stack's height", std::abs(own.pieces[39].bounds().max.y - 40), 0.1, "m");
}

void compareTower() {
    const auto runs = race("tower", asPhysical(test::towerScene()));
    const CollapseRun& own = runs.at(ownLabel);
    holdToBox3d("tower: mean step", runs, &StepTimes::mean, 1.5);
    atMostB("tower: worst step", own.times.max, 0.1);
    atLeast("tower: rubble after 15 s", own.restingPercent(), 100, "%");
    atMost("tower: height at the end, of 117 m", own.pieces[0].bounds().size().y, 40, "m");

    Level level = test::towerScene();
    level.terrain = Terrain({.kind = GeneratorKind::Hills});
    const CollapseRun onHills = runInCorbel(level);
    atMostB("tower on hills, classic: mean step", onHills.times.mean, 0.1);
    atLeast("tower on hills, classic: rubble after 15 s", onHills.restingPercent(), 100, "%");
    atMost("tower on hills, classic: height at the end", onHills.pieces[0].bounds().size().y, 40, "m");
}

} // namespace

void benchmarkCollapses() {
    comparePile();
    compareFloors();
    compareTower();
}

void benchmarkLargePile() {
    const test::Scratch scratch;
    const std::string file = scratch.write("pile.corbel.json", levelText(test::pileScene(20)));
    atMost("8,000 pieces: peak memory", peakBytesOf({"simulate", file}) / (1 << 20), 1024, "MiB");
    const auto runs = race("8,000 pieces", asPhysical(test::pileScene(20)), true);
    holdToBox3d("8,000 pieces: mean step", runs, &StepTimes::mean, 0.5);
    holdToBox3d("8,000 pieces: worst step", runs, &StepTimes::max, 1);
    const double small = typicalRun(asPhysical(test::pileScene())).times.mean;
    atMost("8,000 pieces cost, against 1,000", runs.at(ownLabel).times.mean / small, 12, "times");
}

} // namespace corbel::bench
