#include "editor/document/selection_commands.h"
#include "engine/blocks/parts/bundles.h"
#include "engine/edits/frames/framing.h"
#include "engine/simulation/loads/load_survey.h"
#include "tests/benchmarks/collapse_run.h"
#include "tests/benchmarks/editor/workplace.h"
#include "tests/support/scenes.h"

namespace corbel::bench {
namespace {

/// Each house is turned about its middle by up to so many degrees. They stand far enough apart not to touch.
Level townAtAngles(double degrees) {
    constexpr int side = 16;
    const Level house = test::townScene(1);
    const BlockGrid centred = GridMove{{-15, 0, -15}}(house.blocks);
    Level town = house;
    town.blocks = {};
    test::Dice dice(1);
    IntBox{Int3(0), {side, 1, side}}.forEach([&](const Int3& plot) {
        const BuildingId id = plot == Int3(0) ? 0 : town.addBuilding();
        const GridMove move{.frame = {Vec3(plot) * 24.0 + Vec3(4.5, 0, 4.5), std::round(degrees * dice.direction().x)}};
        centred.forEach([&](Block block) {
            block.kind.building = id;
            town.blocks.insert(move(block));
        });
    });
    town.scenarios.edit()[0].actions = {{0, BreakAction{{-6.5, 0, -6.5}, Vec3(15.5, 2, 15.5)}}};
    return town;
}

void compareTowns() {
    const Level plain = townAtAngles(0);
    const Level angled = townAtAngles(180);
    const auto compare = [](const std::string& name, const std::pair<double, double>& times) {
        figure(name + ", on the grid", times.first, "ms");
        atMost(name + ", at random angles", times.second / times.first, 1.3, "times");
    };
    Workplace onGrid(plain);
    Workplace turned(angled);
    const std::array<std::string, 3> names{"town: hover", "town: an edit", "town: its undo"};
    for (std::size_t which = 0; which < names.size(); ++which) {
        compare(names[which], mediansOf(
                                  9, [&] { return onGrid.workOnFirstHouse()[which]; },
                                  [&] { return turned.workOnFirstHouse()[which]; }));
    }
    compare("town: a frame drawn", drawingTimesOf(plain, angled));
    compare(
        "town: a step of a collapse",
        mediansOf(5, [&] { return runInCorbel(plain).times.mean; }, [&] { return runInCorbel(angled).times.mean; }));
}

/// The KiB, triangles and milliseconds to solve, of a wall of 40 x 12 x 0.5 m.
std::array<double, 3> costsOfWall(double size) {
    constexpr int copies = 20;
    const double before = heapMebibytes();
    std::vector<Level> levels(copies);
    for (Level& level : levels) {
        level.blocks.insert(refined({{Cell(0), {.material = Bricks, .side = 1}}, {80, 24, 1}}, size));
        bundleFineBlocks(level.blocks, level.damage);
    }
    const double withBlocks = heapMebibytes();
    const std::vector<Level> empty(copies);
    const double memory = 1024 * (2 * withBlocks - before - heapMebibytes()) / copies;
    RegionMeshes meshes;
    meshes.update(levels[0].blocks);
    double triangles = 0;
    for (const auto& [key, region] : meshes.regions()) {
        triangles += static_cast<double>(region.mesh->indices.size()) / 3;
    }
    StaticWorld world;
    std::vector<double> times(9);
    std::ranges::generate(
        times, [&] { return millisecondsOf([&] { LoadSurvey().update({.blocks = levels[0].blocks}, world); }); });
    return {memory, triangles, median(times)};
}

void compareWalls() {
    const std::array<double, 3> coarse = costsOfWall(cellSize);
    const std::array<double, 3> fine = costsOfWall(fineCellSize);
    const std::array<std::pair<std::string, std::string>, 3> rows{
        {{"memory", "KiB"}, {"triangles", ""}, {"solve", "ms"}}};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        figure("a wall in 0.5 m blocks: " + rows[row].first, coarse[row], rows[row].second);
        atMost("in 0.125 m blocks", fine[row] / coarse[row], 2, "times");
    }
}

void measureRing() {
    Workplace place(test::hollowScene(101, 50));
    place.toolbox.brush().tool = ToolKind::Select;
    select(place.session, place.session.document().level().blocks);
    const Vec3 centre = place.session.selectionBounds().centre();
    const auto onRing = [&](double degrees) {
        return pointerAbove(centre +
                            Frame{.yaw = degrees}.pose().rotation * Vec3(-Preview::Handles::ringRadiusIn(100), 0, 0));
    };
    place.timed([&] { place.toolbox.press(onRing(0)); });
    std::vector<double> times;
    for (int degrees = 1; degrees < 340; ++degrees) {
        times.push_back(place.timed([&] { place.toolbox.move(onRing(degrees)); }));
    }
    const double drop = place.timed([&] { place.toolbox.release(); });
    if (!place.session.document().level().blocks.hasParts()) {
        throw std::runtime_error("the house was not turned");
    }
    atMost("20,000 blocks around their ring: a frame", median(times), 2, "ms");
    atMost("the worst frame", std::ranges::max(times), 2, "ms");
    figure("letting go", drop, "ms");
}

} // namespace

void benchmarkParts() {
    compareTowns();
    compareWalls();
    measureRing();
}

} // namespace corbel::bench
