#include "engine/io/formats/import.h"
#include "engine/io/formats/importing/grid_model.h"
#include "engine/io/formats/vox/vox_export.h"
#include "engine/io/native/heightmap_reader.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/simulation/checks/level_check.h"
#include "tests/support/property.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"
#include "tests/support/vox_writer.h"

#include <gmock/gmock.h>

namespace corbel::test {
namespace {

using testing::HasSubstr;

std::vector<std::pair<Cell, std::uint32_t>> importedColors(const VoxWriter& file) {
    const Level level = importBytes({file.bytes(), "model.vox"}).value().level;
    std::vector<std::pair<Cell, std::uint32_t>> cells;
    for (const Block& block : sorted(level.blocks.blocks())) {
        cells.emplace_back(block.cell, level.materials[block.kind.material].look.color);
    }
    return cells;
}

std::string refusalOf(const std::string& bytes) {
    const Result<Imported> level = importBytes({bytes, "model.vox"});
    return level ? "" : level.error().text();
}

VoxWriter twoColors() {
    return VoxWriter().model({2, 1, 1}, {{0, 0, 0, 1}, {1, 0, 0, 216}});
}

} // namespace

TEST(VoxImport, ThePublicFilesHaveTheirCounts) {
    struct Counts {
        std::string_view name;
        std::int64_t blocks;
        Vec3 size;
        std::int64_t grounded, floating, groups;
    };
    for (const Counts& file :
         std::initializer_list<Counts>{{"obj_house7.vox", 16'026, {32, 25, 32}, 1013, 0, 0},
                                       {"obj_house6.vox", 41'428, {64, 24, 51}, 2036, 4, 4},
                                       {"obj_store03.vox", 79'966, {64, 24, 64}, 3482, 0, 0},
                                       {"scene_store3.vox", 14'928, {64, 33, 54}, 1923, 0, 0},
                                       {"test_multiple_model_scene.vox", 12'926, {106, 16, 106}, 3867, 326, 3},
                                       {"cloud.vox", 45'989, {40, 40, 40}, 960, 1, 1},
                                       {"hierarchy.vox", 256, {35, 33, 20}, 32, 128, 2},
                                       {"metal-material.vox", 20, {3, 3, 3}, 8, 0, 0}}) {
        if (publicFile(file.name).empty()) {
            GTEST_SKIP() << "the public files are absent";
        }
        const LevelCheck check =
            checkLevel(parseLevel(levelText(importFile(publicFile(file.name)).value().level), "saved").value().level);
        EXPECT_EQ(std::tuple(check.blocks, check.grounded, check.floating, check.floatingGroups),
                  std::tuple(file.blocks, file.grounded, file.floating, file.groups))
            << file.name;
        EXPECT_EQ(check.bounds.size(), file.size * 0.5) << file.name;
        EXPECT_EQ(check.bounds.min.y, 0);
        EXPECT_LE(length(check.bounds.centre() * Vec3(1, 0, 1)), 0.36);
    }
}

TEST(VoxImport, TurnsZUpAndUsesTheDefaultPalette) {
    const VoxWriter file = VoxWriter()
                               .chunk("WHAT", "skipped")
                               .model({2, 2, 2}, {{0, 0, 0, 2}, {1, 0, 0, 215}, {0, 1, 0, 226}, {0, 0, 1, 255}});
    EXPECT_THAT(importedColors(file),
                testing::ElementsAre(std::pair(Cell(-1, 0, -1), 0x00ee00), std::pair(Cell(-1, 0, 0), 0xffffcc),
                                     std::pair(Cell(0, 0, 0), 0x000033), std::pair(Cell(-1, 1, 0), 0x111111)));
}

TEST(VoxImport, FollowsTheSceneGraph) {
    VoxWriter file = twoColors();
    file.transform(0, 1, {{}}).group(1, {2, 4, 5, 6}).shape(3, 0).hiddenLayer(1);
    // The second is mirrored in x by its earliest keyframe, and overlaps the first by one voxel. The others are hidden.
    file.transform(2, 3, {{}})
        .transform(4, 3, {{{"_f", "9"}, {"_t", "50 0 0"}}, {{"_f", "2"}, {"_r", "20"}, {"_t", "-1 0 0"}}});
    file.transform(5, 3, {{{"_t", "9 9 9"}}}, {{"_hidden", "1"}}).transform(6, 3, {{{"_t", "0 9 9"}}}, {}, 1);
    EXPECT_THAT(importedColors(file),
                testing::ElementsAre(std::pair(Cell(-1, 0, 0), 0xee0000), std::pair(Cell(0, 0, 0), 0xffffff),
                                     std::pair(Cell(1, 0, 0), 0xee0000)));
}

TEST(VoxImport, RefusesGraphsThatLoopMultiplyOrLeadNowhere) {
    EXPECT_THAT(refusalOf(twoColors().transform(0, 1, {{}}).group(1, {0}).bytes()),
                HasSubstr("model.vox: node 0: the scene graph loops"));
    EXPECT_THAT(refusalOf(twoColors().transform(0, 7, {{}}).bytes()), HasSubstr("node 7"));
    EXPECT_THAT(refusalOf(twoColors().shape(0, 3).bytes()), HasSubstr("model 3"));
    EXPECT_THAT(refusalOf(twoColors().transform(0, 1, {{{"_r", "0"}}}).bytes()), HasSubstr("rotation"));
    VoxWriter doubling = twoColors();
    for (int id = 0; id < 60; ++id) {
        doubling.group(id, {id + 1, id + 1});
    }
    EXPECT_THAT(refusalOf(doubling.shape(60, 0).bytes()), HasSubstr("16000000 blocks"));
}

TEST(VoxImport, RefusesEveryCutAndSurvivesAnyDamage) {
    const std::string bytes = twoColors().transform(0, 1, {{{"_t", "1 2 3"}}}).group(1, {2}).shape(2, 0).bytes();
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        ASSERT_THAT(refusalOf(bytes.substr(0, length)), HasSubstr("model.vox: byte "));
    }
    forSeeds(3000, [&](Dice& dice) {
        std::string damaged = bytes;
        const int at = dice.whole(0, static_cast<int>(bytes.size()) - 1);
        damaged[at] = static_cast<char>(dice.whole(0, 255));
        const Result<Imported> level = importBytes({damaged, "model.vox"});
        ASSERT_TRUE(level ? level->level.blocks.size() <= 2 : !level.error().cause.empty());
    });
}

TEST(VoxImport, NamesGlassAndGlowSurviveInAndOut) {
    VoxWriter file = twoColors();
    file.transform(0, 1, {{}}).group(1, {2, 4}).shape(3, 0);
    file.transform(2, 3, {{}}, {{"_name", "Barn"}}).transform(4, 3, {{{"_t", "9 0 0"}}}, {{"_name", "Silo"}});
    file.material(1, {{"_type", "_glass"}, {"_trans", "0.6"}});
    file.material(216, {{"_type", "_emit"}, {"_emit", "0.5"}, {"_flux", "2"}});
    const Level first = importBytes({file.bytes(), "yard.vox"}).value().level;
    for (const Level& level : {first, importBytes({voxOf(first).value(), "again.vox"}).value().level}) {
        const std::vector<Block> blocks = sorted(level.blocks.blocks());
        ASSERT_EQ(blocks.size(), 4);
        EXPECT_EQ(level.buildings[blocks[0].kind.building].name, "Barn");
        EXPECT_EQ(level.buildings[blocks[3].kind.building].name, "Silo");
        EXPECT_EQ(level.materials[blocks[0].kind.material].like, Glass);
        EXPECT_NEAR(level.materials[blocks[0].kind.material].look.opacity, 0.4, 1e-6);
        EXPECT_EQ(level.materials[blocks[1].kind.material].look.glow, 1.5);
    }
}

TEST(VoxImport, ResampledToAnyHeightAHollowBoxStaysClosed) {
    Level box = Stage().blocks({0, 0, 0}, {13, 17, 11}).level();
    box.blocks = hollowed(box.blocks);
    const std::string file = voxOf(box).value();
    for (const double height : {2.0, 3.5, 6.0, 8.5, 12.0, 20.0}) {
        const BlockGrid blocks = importBytes({file, "box.vox", {.height = height}}).value().level.blocks;
        EXPECT_EQ(blocks.bounds().size().y, height);
        const IntBox cells = blocks.cells();
        cells.forEach([&](const Cell& cell) { ASSERT_TRUE(cells.grown(-1).contains(cell) || blocks.at(cell)); });
    }
    EXPECT_THAT(importBytes({file, "box.vox", {.height = 1000}}).error().cause, HasSubstr("over the limit"));
}

TEST(Import, AFileOfAnUnknownKindIsToldWhichCanBeRead) {
    EXPECT_THAT(importBytes({"anything", "house.skp"}).error().text(),
                testing::AllOf(HasSubstr("house.skp: this kind of file"), HasSubstr(".schem,"), HasSubstr(".tif")));
}

TEST(Heightmaps, ThePublicOneHasItsCentreAtTheOrigin) {
    if (publicFile("heightmap.png").empty()) {
        GTEST_SKIP() << "the public files are absent";
    }
    EXPECT_NEAR(importFile(publicFile("heightmap.png")).value().level.terrain.generator().column(0, 0).height,
                100.0 * 43'152 / 65'535, 1e-4);
}

TEST(Heightmaps, RunAlongXAndZAndAreFoundAgainFromAnotherFolder) {
    const Scratch scratch;
    const Level level = importFile(scratch.write("map.r16", std::string("\0\0\xff\xff\0\0\0\0", 8))).value().level;
    std::filesystem::create_directory(scratch.path("levels"));
    ASSERT_TRUE(saveLevel(level, scratch.path("levels/a.corbel.json")));
    EXPECT_THAT(scratch.read("levels/a.corbel.json"), HasSubstr("\"../map.r16\""));
    const Terrain terrain = loadLevel(scratch.path("levels/a.corbel.json")).value().level.terrain;
    EXPECT_EQ(terrain.generator().column(900, -900).height, 100);
    EXPECT_EQ(terrain.generator().column(-900, 900).height, 0);
    EXPECT_EQ(terrain.generator().column(0, 0).height, 25);
}

TEST(Heightmaps, BadOnesAreRefusedByName) {
    EXPECT_THAT(parseHeightmap("123456", "a.raw").error().text(), HasSubstr("a.raw: 6 bytes is no square"));
    EXPECT_THAT(parseHeightmap("\x89PNG\r\n", "a.png").error().text(), HasSubstr("a.png: the PNG is cut short"));
    EXPECT_THAT(parseHeightmap(std::string(100, 'x'), "a.png").error().text(), HasSubstr("no readable PNG"));
    const Scratch scratch;
    EXPECT_THAT(importFile(scratch.path("gone.r16"), {}).error().text(),
                HasSubstr("gone.r16: cannot be read: No such file"));
    std::filesystem::resize_file(scratch.write("huge.r16", ""), 2ULL * 16'386 * 16'386);
    EXPECT_THAT(importFile(scratch.path("huge.r16"), {}).error().text(),
                HasSubstr("huge.r16: 16386 x 16386 pixels is over the limit"));
}

} // namespace corbel::test
