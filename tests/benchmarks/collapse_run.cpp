#include "tests/benchmarks/collapse_run.h"

#include "engine/core/limits.h"
#include "engine/structure/support_search.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/scenes.h"
#include <fmt/format.h>
#include <ranges>

namespace corbel::bench {
namespace {

constexpr int framesToALook = 10;

PieceSet piecesIn(const Peer& peer, std::span<const std::shared_ptr<const PieceShape>> shapes) {
    PieceSet pieces;
    for (std::size_t piece = 0; piece < shapes.size(); ++piece) {
        pieces.add({.shape = shapes[piece], .pose = peer.poseOf(piece), .isRubble = !peer.isAwake(piece)});
    }
    return pieces;
}

} // namespace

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

CollapseRun runInCorbel(const Level& level, const Onlooker& onlooker) {
    const Scenario& scenario = level.scenarios->front();
    Simulation simulation(level, scenario.actions);
    const SimulationState& state = simulation.state();
    std::vector<double> steps;
    while (state.frame < scenario.frames) {
        bool moved = false;
        const double taken = millisecondsOf([&] { moved = simulation.step(); });
        if (moved) {
            steps.push_back(taken);
        }
        if (moved && onlooker && state.frame % framesToALook == 0) {
            onlooker(state.pieces);
        }
    }
    return {StepTimes::of(steps), state.pieces, state.lastMoveFrame};
}

CollapseRun runInPeer(Peer& peer, const Level& level, const Onlooker& onlooker) {
    GroundField ground(level.terrain);
    std::vector<std::shared_ptr<const PieceShape>> shapes;
    for (std::vector<Block>& group : floatingGroups(level.blocks, ground)) {
        peer.add(*shapes.emplace_back(std::make_shared<PieceShape>(std::move(group), level.materials)));
    }
    const auto isAwake = [&](std::size_t piece) { return peer.isAwake(piece); };
    std::vector<double> steps;
    while (std::ssize(steps) < level.scenarios->front().frames &&
           std::ranges::any_of(std::views::iota(std::size_t{0}, shapes.size()), isAwake)) {
        steps.push_back(millisecondsOf([&] { peer.step(); }));
        if (onlooker && steps.size() % framesToALook == 0) {
            onlooker(piecesIn(peer, shapes));
        }
    }
    return {StepTimes::of(steps), piecesIn(peer, shapes), static_cast<int>(steps.size())};
}

CollapseRun medianOf(std::span<const CollapseRun> runs) {
    CollapseRun middle = runs[0];
    for (double StepTimes::* const figure : {&StepTimes::mean, &StepTimes::p99, &StepTimes::max}) {
        std::vector<double> values(runs.size());
        std::ranges::transform(runs, values.begin(), [&](const CollapseRun& run) { return run.times.*figure; });
        middle.times.*figure = median(values);
    }
    return middle;
}

CollapseRun typicalRun(const Level& level) {
    std::vector<CollapseRun> runs(5);
    std::ranges::generate(runs, [&] { return runInCorbel(level); });
    return medianOf(runs);
}

double bulletOnPile() {
    static const double step = [] {
        std::vector<double> means(3);
        std::ranges::generate(means, [] { return runInPeer(*bulletPeer(), test::pileScene()).times.mean; });
        figure("B, Bullet's mean step on pile, on one thread", median(means), "ms");
        return median(means);
    }();
    return step;
}

void atMostB(const std::string& name, double milliseconds, double target) {
    atMost(fmt::format("{}, {:.3g} ms", name, milliseconds), milliseconds / bulletOnPile(), target, "B");
}

} // namespace corbel::bench
