#include "editor/document/selection_commands.h"
#include "engine/blocks/shape_form.h"
#include "engine/edits/blueprint.h"
#include "engine/edits/building_sizes.h"
#include "engine/io/native/building_file.h"
#include "engine/io/native/level_writer.h"
#include "tests/editor/tools/tools_test.h"

#include <gmock/gmock.h>

namespace corbel::test {

using StepKind = SelectionStep::Kind;

TEST(GridMove, TakesEveryPointOfATrueShapeAlong) {
    forSeeds(200, [](Dice& dice) {
        const GridMove move{Int3(dice.whole(-9, 9)), dice.whole(0, 3),
                            dice.chance(0.5) ? std::optional(2 * dice.whole(0, 1)) : std::nullopt};
        const Block block{{dice.whole(-9, 9), 3, dice.whole(-9, 9)}, dice.kind(1)};
        const auto holds = [](const Block& b, const Vec3& point) {
            return ShapeForm(b.kind.shape).contains((point - b.centre()) * 2.0 / b.kind.size());
        };
        const Vec3 point = dice.point(block.bounds());
        Vec3 moved = move.mirrorAxis ? point * Vec3(1 - axisStep(*move.mirrorAxis, 2)) : point;
        moved = glm::angleAxis(glm::radians(90.0 * move.quarterTurns), upward) * moved + toMetres(move.offset);
        EXPECT_EQ(holds(move(block), moved), holds(block, point));
    });
}

TEST_F(Tools, FourTurnsOrTwoMirroringsGiveTheSameFile) {
    forSeeds(20, [&](Dice& dice) {
        Stage stage;
        stage.level().blocks = dice.blocks({Cell(0), {dice.whole(3, 20), 6, dice.whole(3, 20)}}, 30, 0.5);
        stage.level().damage.edit()[stage.level().blocks.blocks().at(0).cell] = 1;
        open(stage);
        select(session, level().blocks);
        const std::string before = levelText(level());
        const bool mirrors = dice.chance(0.3);
        applyStep(session, {StepKind::Turn, mirrors ? GridMove{.mirrorAxis = 2} : GridMove{.quarterTurns = 1}});
        EXPECT_NE(levelText(level()), before);
        for (int again = 0; again < (mirrors ? 1 : 3); ++again) {
            repeatStep(session);
        }
        EXPECT_EQ(levelText(level()), before);
    });
}

TEST_F(Tools, SelectingByClickBandBuildingMaterialAndJoins) {
    Stage stage;
    stage.blocks({0, 0, 0}, {3, 1, 1}).blocks({0, 1, 0}, {3, 1, 1}, {Planks}).blocks({9, 0, 0}, Int3(1), {Planks});
    open(stage.blocks({3, 0, 0}, {1, 4, 1}, {.building = stage.level().addBuilding()}));
    toolbox.brush().tool = ToolKind::Select;
    const Vec3 eye(2, 1, 30);
    for (const auto& [kinship, count] :
         {std::pair{Kinship::Building, 7}, {Kinship::Material, 4}, {Kinship::Joined, 10}}) {
        click(from(eye, {0, 50, 0}));
        click(from(eye, {0.5, 1.5, 1}));
        EXPECT_EQ(selection().size(), 1);
        growSelection(session, kinship);
        EXPECT_EQ(selection().size(), count);
    }
    click(from(eye, {0, 50, 0}));
    drag(from(eye, {2, 9, 0.5}), from(eye, {12, 1, 0.5}));
    EXPECT_EQ(selection().size(), 4);
    click(from(eye, {9.5, 0.5, 1}, true));
    EXPECT_EQ(selection().size(), 5);
    EXPECT_FALSE(session.document().isModified());
}

TEST_F(Tools, AHandleMovesAlongItsAxisAndRefusesATakenPlace) {
    open(Stage().blocks({0, 0, 0}).blocks({5, 0, 0}));
    toolbox.brush().tool = ToolKind::Select;
    const Vec3 eye(0.5, 4, 20);
    click(from(eye, {0.5, 0.5, 1}));
    drag(from(eye, {2.5, 0.5, 0.5}), from(eye, {7.5, 0.5, 0.5}));
    EXPECT_EQ(session.takeNotice(), "Another block is in the way");
    drag(from(eye, {0.5, 2.5, 0.5}), from(eye, {0.8, 5.4, 0.5}));
    EXPECT_EQ(selection().blocks(), (std::vector<Block>{{{0, 6, 0}}}));
    session.document().undo();
    EXPECT_EQ(selection().blocks(), (std::vector<Block>{{Cell(0)}}));
}

TEST_F(Tools, ADuplicateThatWasMovedRepeatsAsARow) {
    open(Stage().blocks({0, 0, 0}, {1, 3, 1}));
    select(session, level().blocks);
    duplicateSelection(session, {0, 1});
    applyStep(session, {StepKind::Move, {{4, 0, 0}}});
    repeatStep(session);
    repeatStep(session);
    EXPECT_EQ(level().blocks.size(), 12);
    EXPECT_EQ(selection().bounds().min, Vec3(9, 0, 0));
    EXPECT_EQ(level().buildings[3].name, "Building 4");
}

TEST_F(Tools, WhatIsHiddenSlicedOffOrLockedIsLeftAlone) {
    Stage stage;
    stage.blocks({0, 0, 0}, {1, 4, 1});
    stage.blocks({1, 0, 0}, Int3(1), {.building = stage.level().addBuilding()})
        .blocks({2, 0, 0}, Int3(1), {.building = stage.level().addBuilding()});
    open(stage);
    editBuildings(session, std::array{1U}, "hide", [](Building& building) { building.isHidden = true; });
    renameObject(session, {ObjectRef::Kind::Building, 2}, "b");
    editBuildings(session, std::array{2U}, "lock", [](Building& building) { building.isLocked = true; });
    session.editing().setSlice(4);
    EXPECT_FALSE(toolbox.aim(above({1.5, 0, 0.5}).ray).value().block);
    EXPECT_NEAR(toolbox.aim(above({0.5, 0, 0.5}).ray).value().point.y, 2, 1e-9);
    EXPECT_EQ(previewAt(above({2.5, 1, 0.5}, true)).message, "\"b\" is locked");
    drag(above({-0.5, 0, 0.5}, true), above({4.5, 0, 0.5}), 9);
    EXPECT_EQ(level().blocks.size(), 4);
    EXPECT_EQ(session.world().shown.size(), 1);
    const Level reread = parseLevel(levelText(level()), "a").value().level;
    EXPECT_TRUE(reread.buildings[1].isHidden && reread.buildings[2].isLocked);
}

TEST_F(Tools, ASliceOpensTheGroundToTheToolsButNotToSupport) {
    open(Stage().edit({.op = EditOp::Dig, .at = {0, -6, 0}, .box = Vec3(6, 4, 6)}).blocks({8, 0, 0}));
    const std::string before = levelText(level());
    session.editing().setSlice(-10);
    EXPECT_NEAR(toolbox.aim(above({0.5, 0, 0.5}).ray).value().point.y, -8, 1e-3);
    EXPECT_NEAR(toolbox.aim(above({8.5, 0, 0.5}).ray).value().point.y, -5, 1e-3);
    EXPECT_TRUE(session.analysis().support().floating().empty());
    EXPECT_EQ(previewAt(above({8.5, 0, 0.5})).message, "That is above the slice");
    click(above({8.5, 0, 0.5}));
    EXPECT_EQ(levelText(level()), before);
    click(above({0.5, 0, 0.5}));
    EXPECT_TRUE(level().blocks.at({0, -16, 0}));
    session.editing().setSlice(std::nullopt);
    EXPECT_NEAR(toolbox.aim(above({0.5, 0, 0.5}).ray).value().point.y, 0, 1e-3);
}

TEST_F(Tools, FoundationsCloseEveryGapUnderTheLowestBlocks) {
    open(Stage().edit({EditOp::Dig, {4, 0, 2}, 4}).blocks({0, 2, 0}, {6, 2, 4}, kindOf(Stone, 1, "dome")));
    EXPECT_TRUE(session.apply("", extendFoundations(level(), level().blocks, session.ground(), {})));
    EXPECT_EQ(session.analysis().support().floating().size(), 0);
    EXPECT_EQ(level().blocks.at(Cell(0)).value().kind.shape, shapeNamed("pillar"));
    Dice dice(1);
    for (int sample = 0; sample < 500; ++sample) {
        const Vec3 point = dice.point({{0, -5, 0}, {6, 2, 4}});
        EXPECT_TRUE(level().blocks.at(cellAt(point)) || session.ground().distanceAt(point).distance < 0.15);
    }
}

TEST_F(Tools, AStampSitsOnTheGroundAndItsMaterialsKeepTheirLook) {
    const auto withOak = [](std::uint32_t color) {
        Stage stage;
        Material oak = builtInMaterial(Planks);
        oak.name = "Oak";
        oak.look.color = color;
        return stage.blocks({20, 7, 20}, {3, 1, 1}, {stage.level().materials.add(oak)});
    };
    const Level source = withOak(0x112233).level();
    const std::string text = buildingText(blueprintOf({source.blocks}, source));
    EXPECT_EQ(buildingText(parseBuilding(text, "a").value().level), text);
    open(withOak(0x445566));
    toolbox.brush().tool = ToolKind::Stamp;
    toolbox.brush().stamp = {std::make_shared<Level>(parseBuilding(text, "a").value().level), {.quarterTurns = 1}};
    click(above({0.5, 0, 0.5}));
    click(above({4.5, 0, 0.5}));
    EXPECT_EQ(selection().bounds().min, Vec3(4, 0, -1));
    EXPECT_EQ(selection().bounds().size(), Vec3(1, 1, 3));
    ASSERT_EQ(level().materials.own().size(), 2);
    EXPECT_EQ(level().materials.own()[0].look.color, 0x445566);
    EXPECT_EQ(level().materials[selection().blocks()[0].kind.material].look.color, 0x112233);
    EXPECT_EQ(level().materials.own()[1].name, "Oak 2");
}

TEST(BuildingFile, ADamagedOneIsRefusedWithItsPlace) {
    const auto refusalOf = [](const std::string& rest) {
        return parseBuilding(R"({"format": "corbel-building", )" + rest, "b").error().text();
    };
    EXPECT_THAT(
        refusalOf(
            R"("version": 1, "blocks": [{"at": [0, 0, 0], "material": "stone"}, {"at": [0.5, 0, 0], "material": "stone"}]})"),
        testing::StartsWith("b: blocks[1]: this and blocks[0] both"));
    EXPECT_THAT(refusalOf(R"("blocks": [{"at": 1}], "version": 4})"), testing::HasSubstr("use a newer Corbel"));
    EXPECT_THAT(refusalOf(R"("version": 1, "blocks": [{"at)"), testing::HasSubstr("line 1"));
}

TEST_F(Tools, RandomGesturesUndoToTheFirstFileAndRedoToTheLast) {
    forSeeds(12, [&](Dice& dice) {
        open(randomStage(dice.whole(0, 1000)).rubble({5, 0.5, 5}, noRotation, {3, 1, 1}));
        const std::string first = levelText(level());
        const auto blueprint = std::make_shared<Level>(blueprintOf({level().blocks}, level()));
        const auto anywhere = [&] { return from({3, 25, 20}, dice.point({{-9, 0, -9}, {9, 5, 9}}), dice.chance(0.3)); };
        for (int gesture = 0; gesture < 60; ++gesture) {
            using enum ToolKind;
            constexpr std::array tools{Blocks, Blocks, Terrain, Chisel, Select, Select, Paint, Spawn, Stamp};
            toolbox.brush() = {.tool = tools[dice.whole(0, 8)],
                               .kind = dice.kind(0.2),
                               .radius = 1.5,
                               .form = static_cast<corbel::Form>(dice.whole(0, 9)),
                               .mirror = dice.chance(0.2) ? std::optional(MirrorPlane()) : std::nullopt,
                               .stamp = {blueprint}};
            session.editing().setSlice(dice.chance(0.2) ? std::optional(6) : session.editing().slice());
            toolbox.press(anywhere());
            toolbox.move(anywhere());
            if (dice.chance(0.15)) {
                toolbox.cancel();
            } else {
                toolbox.release();
            }
            if (dice.chance(0.4)) {
                applyStep(session, {static_cast<StepKind>(dice.whole(0, 4)),
                                    {{dice.whole(-30, 30), 0, 0}, dice.whole(0, 3)},
                                    dice.kind(0.5)});
            } else if (dice.chance(0.1)) {
                regroupSelection(session, std::nullopt);
            }
            // What is kept up to date step by step equals what is found afresh.
            ASSERT_EQ(session.world().shown.blocks(),
                      ShownBlocks().update(level(), session.editing().slice()).blocks());
            ASSERT_EQ(BuildingSizes(level().blocks)[0],
                      std::ranges::count(level().blocks.blocks(), 0U,
                                         [](const Block& block) { return block.kind.building; }));
            selection().forEach([&](const Block& block) { ASSERT_TRUE(level().blocks.holds(block)); });
        }
        const std::string last = levelText(level());
        ASSERT_NE(first, last);
        EXPECT_EQ(levelText(parseLevel(last, "a").value().level), last);
        while (session.document().undoName()) {
            session.document().undo();
        }
        EXPECT_EQ(levelText(level()), first);
        while (session.document().redoName()) {
            session.document().redo();
        }
        EXPECT_EQ(levelText(level()), last);
    });
}

TEST_F(Tools, ABuildingKeepsItsIdAndAnUndoneIdIsNeverGivenAgain) {
    open(Stage().blocks({0, 0, 0}, {3, 1, 1}));
    const auto regroup = [&](const Cell& cell) {
        BlockGrid one;
        one.insert(level().blocks.at(cell).value());
        select(session, one);
        regroupSelection(session, std::nullopt);
        return level().blocks.at(cell).value().kind.building;
    };
    const std::vector<Block> blocks = sorted(level().blocks.blocks());
    const BuildingId kept = regroup(blocks[0].cell);
    const BuildingId undone = regroup(blocks[1].cell);
    session.document().undo();
    const BuildingId later = regroup(blocks[2].cell);
    EXPECT_EQ((std::set{kept, undone, later}).size(), 3);
    EXPECT_FALSE(level().buildings.contains(undone));
    EXPECT_EQ(level().blocks.at(blocks[0].cell).value().kind.building, kept);
    EXPECT_EQ(parseLevel(levelText(level()), "a").value().level.buildings.size(), 3);

    selectBuildings(session, {kept});
    const std::set<ObjectRef> chosen{{ObjectRef::Kind::Building, kept}};
    EXPECT_EQ(session.document().selection().objects, chosen);
    eraseSelection(session, "Erase");
    EXPECT_TRUE(session.document().selection().empty());
    session.document().undo();
    EXPECT_EQ(session.document().selection().objects, chosen);
}

} // namespace corbel::test
