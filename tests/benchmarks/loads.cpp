#include "engine/io/formats/import.h"
#include "engine/io/native/level_writer.h"
#include "engine/simulation/loads/load_survey.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/collapse_run.h"
#include "tests/support/reference_statics.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"

#include <Eigen/SparseCholesky>

#include "engine/simulation/advice/advice.h"
#include "tests/support/levels.h"
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace corbel::bench {
namespace {

/// Four storeys of brick rooms in 20,000 blocks, with a stone balcony that cannot hold.
Level houseWithABalcony() {
    test::Stage stage;
    const BlockKind bricks = test::kindOf(Bricks, 0.5);
    for (int storey = 0; storey < 4; ++storey) {
        const double y = 3.5 * storey;
        stage.blocks({0, y, 0}, {57, 6, 1}, bricks).blocks({0, y, 17.5}, {57, 6, 1}, bricks);
        stage.blocks({0, y + 3, 0}, {57, 1, 36}, test::kindOf(Planks, 0.5));
        for (int wall = 0; wall <= 8; ++wall) {
            stage.blocks({3.5 * wall, y, 0.5}, {1, 6, 34}, bricks);
        }
        for (int room = 0; room < 8; ++room) {
            stage.blocks({3.5 * room + 0.5, y, 9}, {6, 6, 1}, bricks);
        }
    }
    stage.level().rules = Rules::Physical;
    return stage.blocks({4, 3, 18}, {8, 1, 12}, test::kindOf(Stone, 0.5)).level();
}

void benchmarkRemedies() {
    const Level house = houseWithABalcony();
    LoadSurvey survey;
    StaticWorld staticWorld;
    survey.update({house.materials, house.terrain, house.blocks}, staticWorld);
    std::vector<LoadFinding> findings;
    std::vector<double> times(5);
    std::ranges::generate(times, [&] { return millisecondsOf([&] { findings = findingsOf(house, survey); }); });
    figure("balcony: blocks", static_cast<double>(house.blocks.size()), "");
    atLeast("balcony: remedies", static_cast<double>(findings.at(0).remedies.size()), 1, "");
    atMost("balcony: why it falls, with its remedies", median(times), 1000, "ms");
}

class SurveyedLevel {
public:
    explicit SurveyedLevel(const Level& level) : case_{level.materials, level.terrain, level.blocks} {}

    double solve() {
        return millisecondsOf([this] {
            survey_.update(case_, staticWorld_);
            if (!survey_.summary().unsolved.empty()) {
                throw std::runtime_error("a solve did not converge");
            }
        });
    }

    /// The mean time to the new loads after breaking, and after putting back, some blocks in these cells.
    double edit(const IntBox& cells) {
        constexpr std::size_t tried = 5;
        const std::vector<Block> blocks = case_.blocks.blocksIn(cells);
        double total = 0;
        for (std::size_t index = 0; index < tried; ++index) {
            case_.blocks.erase(blocks[index * blocks.size() / tried]);
            total += solve();
            case_.blocks.insert(blocks[index * blocks.size() / tried]);
            total += solve();
        }
        return total / (2 * tried);
    }

private:
    LoadCase case_;
    LoadSurvey survey_;
    StaticWorld staticWorld_;
};

/// Only Eigen's ordering, factoring and solving count, not putting the matrix together.
double directSolveOf(const test::ReferenceStatics& system) {
    return millisecondsOf([&] {
        const Eigen::VectorXd moves =
            Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(system.stiffness).solve(system.forces);
        if (!moves.allFinite()) {
            throw std::runtime_error("the direct solve failed");
        }
    });
}

/// In a process of its own, which is stopped after this long.
double directSolveWithin(const test::ReferenceStatics& system, double milliseconds) {
    return millisecondsOf([&] {
        if (const pid_t child = fork(); child != 0) {
            waitpid(child, nullptr, 0);
            return;
        }
        alarm(static_cast<unsigned>(milliseconds / 1000) + 1);
        directSolveOf(system);
        _exit(0);
    });
}

void compareFirstSolve(const std::filesystem::path& model) {
    Level house = importFile(model).value().level;
    house.rules = Rules::Physical;
    const double own = SurveyedLevel(house).solve();
    figure("obj_house6: the first solve", own, "ms");
    atLeast("obj_house6: SimplicialLDLT, stopped after",
            directSolveWithin({house.blocks.blocks(), house.materials}, 10 * own) / own, 10, "times");
}

double firstLoadsOf(const Level& level) {
    return median({SurveyedLevel(level).solve(), SurveyedLevel(level).solve(), SurveyedLevel(level).solve()});
}

double editOf(const Level& level) {
    SurveyedLevel surveyed(level);
    surveyed.solve();
    return median({surveyed.edit(BlockGrid::allCells()), surveyed.edit(BlockGrid::allCells()),
                   surveyed.edit(BlockGrid::allCells())});
}

/// The whole program, from its start to its end.
double checkOf(const Level& level) {
    const test::Scratch scratch;
    const std::string file = scratch.write("level.corbel.json", levelText(level));
    std::vector<double> times(5);
    std::ranges::generate(times, [&] { return millisecondsOf([&] { test::runCorbel({"check", file}); }); });
    return median(times);
}

/// The peak of `corbel check`, beyond that for a level with next to nothing in it.
double bytesABlockOf(Level level) {
    const test::Scratch scratch;
    const auto peakOf = [&](const Level& checked) {
        return peakBytesOf({"check", scratch.write("level.corbel.json", levelText(checked))});
    };
    level.rules = Rules::Physical;
    return (peakOf(level) - peakOf(test::hollowScene(6, 4))) / static_cast<double>(level.blocks.size());
}

} // namespace

void benchmarkLargeLoads() {
    atMostB("tower: the loads after an edit", editOf(test::standingTowerScene()), 1);
    for (const std::string name : {"obj_house6", "obj_store03"}) {
        if (const std::filesystem::path model = test::publicFile(name + ".vox"); !model.empty()) {
            const Level level = importFile(model).value().level;
            atMostB(name + ": the first loads", firstLoadsOf(level), 25);
            atMostB(name + ": all of check", checkOf(level), 15);
            atMostB(name + ": the loads after an edit", editOf(level), 1);
            atMost(name + ": memory of check, a block", bytesABlockOf(level), 250, "bytes");
        }
    }
    const Level fine = test::inBlocksOf(0.25, test::highriseScene());
    atMostB("highrise in 0.25 m: the loads after an edit", editOf(fine), 2);
    atMost("highrise in 0.25 m: memory of check, a block", bytesABlockOf(fine), 250, "bytes");
    const Level small = test::hollowScene(126, 100);
    const Level large = test::hollowScene(401, 313);
    const auto [fewer, more] =
        mediansOf(3, [&] { return SurveyedLevel(small).solve(); }, [&] { return SurveyedLevel(large).solve(); });
    figure("hollow, 50,000 blocks: the first loads", fewer, "ms");
    atMost("hollow, 500,000 blocks: they cost", more / fewer, 12, "times");
    atMost("hollow, 500,000 blocks: memory of check, a block", bytesABlockOf(large), 250, "bytes");
}

void benchmarkLoads() {
    const Level tower = test::standingTowerScene();
    const test::ReferenceStatics system(tower.blocks.blocks(), tower.materials);
    SurveyedLevel surveyed(tower);
    figure("tower: the first solve", surveyed.solve(), "ms");
    const auto [edit, direct] =
        mediansOf(3, [&] { return surveyed.edit(BlockGrid::allCells()); }, [&] { return directSolveOf(system); });
    figure("tower: the loads after an edit", edit, "ms");
    figure("tower: SimplicialLDLT", direct, "ms");
    atLeast("tower: Corbel is faster by", direct / edit, 10, "times");

    if (const std::filesystem::path model = test::publicFile("obj_house6.vox"); !model.empty()) {
        compareFirstSolve(model);
    }

    std::array levels{test::townScene(1), test::townScene()};
    SurveyedLevel house(levels[0]);
    SurveyedLevel town(levels[1]);
    house.solve();
    figure("town: the first solve", town.solve(), "ms");
    const auto [alone, among] =
        mediansOf(5, [&] { return house.edit({Cell(0), Cell(32)}); }, [&] { return town.edit({Cell(0), Cell(32)}); });
    figure("the loads after an edit, one house", alone, "ms");
    atMost("the loads after an edit in town cost", among / alone, 1.25, "times");
    levels[0].rules = levels[1].rules = Rules::Physical;
    const auto [small, large] = mediansOf(
        3, [&] { return runInCorbel(levels[0]).times.mean; }, [&] { return runInCorbel(levels[1]).times.mean; });
    figure("a frame of a collapse, one house", small, "ms");
    atMost("a frame of a collapse in town costs", large / small, 1.25, "times");

    const StepTimes keep = runInCorbel(test::keepScene()).times;
    atMost("keep: mean step", keep.mean, 1000.0 / 60, "ms");
    figure("keep: worst step", keep.max, "ms");
    benchmarkRemedies();
}

} // namespace corbel::bench
