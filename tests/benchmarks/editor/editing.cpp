#include "editor/scene/scene.h"
#include "editor/tools/tool_table.h"
#include "editor/tools/toolbox.h"
#include "engine/io/base/files.h"
#include "engine/io/native/building_file.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/level/things/copies.h"
#include "tests/benchmarks/benchmark.h"
#include "tests/benchmarks/editor/workplace.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"

namespace corbel::bench {
namespace {

void compareLargeBox(Workplace& town) {
    const test::Scratch scratch;
    const std::string file =
        scratch.write("box.corbel.json", levelText(test::classicStage().blocks({-60, 0, -60}, {50, 40, 50}).level()));
    std::array<std::vector<double>, 3> times;
    for (int round = 0; round < 7; ++round) {
        Workplace empty({});
        times[0].push_back(empty.timed([&] { empty.session.open(Document(loadLevel(file).value().level)); }));
        town.toolbox.press(pointerAbove({-59.5, 0, -59.5}));
        town.toolbox.move(pointerAbove({-10.5, 0, -10.5}));
        town.toolbox.scroll(39);
        times[1].push_back(town.timed([&] {
            town.toolbox.release();
            town.toolbox.move(std::nullopt);
        }));
        if (town.session.document().undoName() != "Place 100000 blocks") {
            throw std::runtime_error("the box was not built");
        }
        times[2].push_back(town.timed([&] { town.session.document().undo(); }));
    }
    figure("100,000 blocks: opened from a file", median(times[0]), "ms");
    atMost("100,000 blocks: as a box in town", median(times[1]) / median(times[0]), 2, "times");
    atMost("100,000 blocks: undone", median(times[2]) / median(times[0]), 2, "times");
}

void measureUndoSteps(Workplace& town, const std::string& name, const Vec3& corner) {
    const double before = heapMebibytes();
    const std::uint64_t revision = town.session.document().revision();
    IntBox{Int3(0), {40, 1, 25}}.forEach(
        [&](const Int3& place) { town.click(pointerAbove(corner + Vec3(place) * 3.0)); });
    if (town.session.document().revision() < revision + 1000) {
        throw std::runtime_error("some blocks were not placed");
    }
    atMost("1,000 undo steps, " + name, heapMebibytes() - before, 50, "MiB");
}

/// The library's cottage without what is loose in it, linked, in rows of forty.
Level linkedStreets(int copies) {
    const Level cottage =
        parseBuilding(readFile(test::sourcePath("resources/library/cottage.building.json")).value(), "").value().level;
    Level level{.materials = cottage.materials};
    level.prefabs.add(Prefab::of("Cottage", {cottage.fixedBlocks()}));
    for (int copy = 0; copy < copies; ++copy) {
        fillCopy(level, level.buildings.add({.name = fmt::format("Cottage {}", copy),
                                             .copyOf = Placement{0, {Int3(copy % 40, 0, copy / 40) * 32, copy % 4}}}));
    }
    return level;
}

/// The median times from a click on the first copy's roof to the picture in which all have that block, and of its undo.
std::pair<double, double> timeEditOfPrefab(Workplace& place) {
    std::vector<double> times;
    std::vector<double> undoTimes;
    for (int round = 0; round < 9; ++round) {
        const Level before = place.session.document().level();
        times.push_back(place.timed([&] { place.click(pointerAbove({0.25, 0, 0.25})); }));
        if (place.session.document().level().blocks.size() != before.blocks.size() + std::ssize(before.buildings)) {
            throw std::runtime_error("the copies did not follow");
        }
        undoTimes.push_back(place.timed([&] { place.session.document().undo(); }));
    }
    return {median(times), median(undoTimes)};
}

void measureCopies() {
    const Level level = linkedStreets(1000);
    const auto linesOf = [](const Level& saved) {
        return static_cast<double>(std::ranges::count(levelText(saved), '\n'));
    };
    figure("1,000 linked copies: blocks", static_cast<double>(level.blocks.size()), "");
    atMost("1,000 linked copies: lines of the file for each", (linesOf(level) - linesOf(linkedStreets(1))) / 999, 1,
           "");
    Workplace streets(level);
    std::set<const BlockMesh*> meshes;
    for (const BlockDraw& draw : streets.scene.picture(streets.session, streets.camera, {}).solids) {
        meshes.insert(draw.mesh.get());
    }
    atMost("1,000 linked copies, turned four ways: meshes", static_cast<double>(meshes.size()), 16, "");
    const auto [large, undo] = timeEditOfPrefab(streets);
    Workplace few(linkedStreets(100));
    atMost("1,000 linked copies: an edit, until all show it", large, 1000 * frameTime, "ms");
    figure("1,000 linked copies: its undo", undo, "ms");
    Workplace one(linkedStreets(1));
    atMost("1,000 linked copies against one", large / timeEditOfPrefab(one).first, 2, "times");
    atMost("1,000 linked copies against 100", large / timeEditOfPrefab(few).first, 12, "times");
}

void measureEntities() {
    Level level = test::townScene();
    Workplace plain(level);
    const Box town = level.blocks.bounds();
    test::Dice dice(1);
    for (int count = 0; count < 10'000; ++count) {
        level.entities.add(
            {.type = count % 50 == 0 ? "light" : "pickup", .at = dice.point(town), .properties = {{"worth", 5.0}}});
    }
    Workplace filled(level);
    const std::array<std::string, 3> names{"hover", "an edit", "its undo"};
    for (const ToolKind tool : {ToolKind::Blocks, ToolKind::Select}) {
        plain.toolbox.brush().tool = filled.toolbox.brush().tool = tool;
        for (std::size_t which = 0; which < (tool == ToolKind::Blocks ? names.size() : 1); ++which) {
            const auto [without, with] = mediansOf(
                9, [&] { return plain.workOnFirstHouse()[which]; }, [&] { return filled.workOnFirstHouse()[which]; });
            atMost(fmt::format("10,000 entities, {} tool: {} costs", infoOf(tool).name, names[which]), with / without,
                   2, "times");
        }
    }
}

} // namespace

void benchmarkThings() {
    measureCopies();
    measureEntities();
}

void benchmarkEditing() {
    Workplace house(test::townScene(1));
    Workplace town(test::townScene());
    const std::array<std::string, 3> names{"hover", "an edit", "its undo"};
    for (std::size_t which = 0; which < names.size(); ++which) {
        const auto [small, large] = mediansOf(
            9, [&] { return house.workOnFirstHouse()[which]; }, [&] { return town.workOnFirstHouse()[which]; });
        figure(names[which] + ", one house", small * 1000, "us");
        figure(names[which] + ", town", large * 1000, "us");
        atMost(names[which] + " in town costs", large / small, 2, "times");
    }
    measureUndoSteps(town, "among the houses", Vec3(0.5));
    measureUndoSteps(town, "each a new building", {-200.5, 0, 0.5});
    compareLargeBox(town);
}

} // namespace corbel::bench
