#include "engine/core/tuning.h"
#include "engine/core/parallel.h"
#include "engine/math/trigonometry.h"
#include "engine/simulation/stepping/simulation.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/support/levels.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace corbel::bench {
namespace {

using test::kindOf;
using test::Stage;

/// Runs a set of scenes with one set of tuned numbers, and keeps a figure or two of each.
class Survey {
public:
    struct Result {
        std::string_view name;
        double value;
    };

    explicit Survey(const Tuning& tuning) : tuning_(tuning) {
        shoot();
        blast();
        fell();
        drop();
        rockAndRoll();
        hangAndFloat();
    }

    std::vector<Result> results;

private:
    using Watch = std::function<void(const SimulationState&)>;

    [[nodiscard]] SimulationState
    run(Stage stage, int frames, const Watch& watch = [](const SimulationState&) {}) const {
        Simulation simulation(stage.level(), stage.actions(), nullptr, tuning_);
        while (simulation.state().frame < frames) {
            simulation.step();
            watch(simulation.state());
        }
        return simulation.state();
    }

    /// Of the pieces, by their mass, from the origin.
    static double meanRangeOf(const SimulationState& state) {
        double moment = 0;
        double mass = 0;
        state.pieces.forEach([&](PieceId, const Piece& piece) {
            moment += length(piece.pose.position * Vec3(1, 0, 1)) * piece.shape->mass;
            mass += piece.shape->mass;
        });
        return moment / mass;
    }

    void shoot() {
        for (const auto& [name, speed] : {std::pair{"fast ball", 30.0}, {"slow ball", 9.0}}) {
            double sum = 0;
            for (const double aside : {0.0, 0.2, 1.3, 2.25}) {
                Stage stage;
                stage.blocks({-6, 0, 0}, {24, 14, 1}, kindOf(Bricks, 0.5))
                    .act(0, ThrowAction{{aside, 4, 2}, {0, 0, -speed}, kindOf(Copper, 1, "ball")});
                sum -= run(stage, 30).pieces[0].velocity.z;
            }
            results.push_back({name, sum});
        }
    }

    void blast() {
        Stage stage;
        stage.blocks({-8, 0, -1}, {16, 8, 1}, {Bricks}).act(0, BlastAction{{0, 3, 1}, 4, 200});
        const SimulationState end = run(stage, 400);
        results.push_back({"hole", static_cast<double>(stage.level().blocks.size() - end.standing.size())});
        results.push_back({"throw", meanRangeOf(end)});
    }

    void fell() {
        std::array<double, 4> sums{};
        for (const Stage& stage : {test::felledChimney(30), test::felledChimney(45), test::felledTower(7, 5),
                                   test::felledTower(9, 4), test::felledTower(8, 7), test::felledTower(10, 5)}) {
            const SimulationState end = run(stage, 1500);
            end.pieces.forEach([&](PieceId, const Piece&) { ++sums[0]; });
            sums[1] += meanRangeOf(end);
            sums[2] += end.lastMoveFrame;
            sums[3] += static_cast<double>(end.broken);
        }
        results.insert(results.end(),
                       {{"pieces", sums[0]}, {"reach", sums[1]}, {"rest", sums[2]}, {"crushed", sums[3]}});
    }

    void drop() {
        double spread = 0;
        for (const int side : {4, 6, 8}) {
            spread += meanRangeOf(run(Stage().blocks({-side / 2, 30, -side / 2}, Int3(side), {Bricks}), 600));
        }
        results.push_back({"spread", spread});
        Stage stack;
        for (int layer = 0; layer < 12; ++layer) {
            stack.loose({0, layer, 0}, {2, 1, 2}, {layer % 2 == 0 ? Planks : Stone});
        }
        results.push_back({"sinking", 11.5 - run(stack, 200).pieces[11].pose.position.y});
    }

    void rockAndRoll() {
        const Quat turn = rotationBy({0, 0, -0.17});
        double furthest = 0;
        std::ignore =
            run(Stage().rubble(turn * Vec3(-0.5, 2, 0), turn, {1, 4, 2}), 240,
                [&](const SimulationState& state) { furthest = std::max(furthest, state.pieces[0].pose.rotation.z); });
        results.push_back({"rocking", 0.085 - furthest});
        results.push_back(
            {"rolling",
             meanRangeOf(run(Stage().act(0, ThrowAction{{0, 0.5, 0}, {12, 0, 0}, kindOf(Stone, 1, "ball")}), 1200))});
    }

    void hangAndFloat() {
        Stage gallows;
        gallows.blocks({0, 0, -3}, {1, 10, 1}, {Steel}).blocks({0, 10, -3}, {1, 1, 4}, {Steel});
        gallows.loose({3, 6, 0}, Int3(1)).link({.ends = {Vec3(0.5, 10.1, 0.5), Vec3(3.5, 6.5, 0.5)}});
        double widest = 0;
        std::ignore = run(gallows, 1800, [&](const SimulationState& state) {
            widest = state.frame > 1500 ? std::max(widest, state.pieces[0].pose.position.x - 0.5) : 0;
        });
        results.push_back({"damping", 3 - widest});
        Stage pond;
        pond.level().terrain.setWater(10);
        results.push_back(
            {"bobbing", static_cast<double>(run(pond.loose({0, 12, 0}, {3, 1, 3}, {Planks}), 1800).lastMoveFrame)});
    }

    Tuning tuning_;
};

std::string changesBetween(const Survey& usual, const Survey& varied) {
    // Collapses are chaotic, so any change moves their figures by up to about this.
    constexpr double noise = 0.15;
    std::vector<std::string> changes;
    for (std::size_t index = 0; index < usual.results.size(); ++index) {
        if (const double change = varied.results[index].value / usual.results[index].value - 1;
            std::abs(change) > noise) {
            changes.push_back(fmt::format("{} {:+.0f}%", usual.results[index].name, 100 * change));
        }
    }
    return fmt::format("{}", fmt::join(changes, ", "));
}

} // namespace

/// Prints the table of docs/tuning.md.
void benchmarkTuning() {
    const Survey usual{Tuning()};
    std::vector<std::string> cells(2 * tunedNumbers.size());
    parallelFor(cells.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            Tuning tuning;
            tuning.*tunedNumbers[index / 2].value *= index % 2 == 0 ? 0.5 : 2;
            cells[index] = changesBetween(usual, Survey(tuning));
        }
    });
    for (const auto& [name, value] : usual.results) {
        figure(name, value, "");
    }
    for (std::size_t index = 0; index < tunedNumbers.size(); ++index) {
        const auto& [name, value] = tunedNumbers[index];
        fmt::print("| `{}` | {:.4g} | {} | {} |\n", name, Tuning().*value, cells[2 * index], cells[2 * index + 1]);
    }
}

} // namespace corbel::bench
