#include "editor/document/selection_commands.h"
#include "engine/blocks/block_ray.h"
#include "engine/edits/blueprint.h"
#include "engine/io/native/building_file.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/simulation/checks/level_check.h"
#include "tests/editor/tools/tools_test.h"

namespace corbel::test {

class PartTools : public Tools {
protected:
    /// A slab of 8 x 1 x 6 m, turned by 30 degrees. Returns the pose of its lowest corner.
    Pose openTurnedSlab() {
        open(Stage().blocks({0, 0, 0}, {8, 1, 6}));
        select(session, level().blocks);
        applyStep(session, {SelectionStep::Kind::Turn, {.frame = {.yaw = 30}}});
        select(session, {});
        const Block first = sorted(level().blocks.blocks())[0];
        return first.kind.part->pose.carrying({first.box().min});
    }

    [[nodiscard]] std::size_t beamCount() const {
        std::set<PartRef> beams;
        level()
            .blocks.ofKinds([](const BlockKind& kind) { return kind.part.isBeam(); })
            .forEach([&](const Block& block) { beams.insert(block.kind.part); });
        return beams.size();
    }

    [[nodiscard]] double volume() const {
        double sum = 0;
        level().blocks.forEach([&](const Block& block) { sum += block.kind.volume(); });
        return sum;
    }

    void expectSavedWhole() const {
        const Result<LoadedLevel> saved = parseLevel(levelText(level()), "saved");
        ASSERT_TRUE(saved) << saved.error().text();
        EXPECT_EQ(sorted(saved->level.blocks.blocks()), sorted(level().blocks.blocks()));
    }
};

TEST_F(PartTools, TheRingTurnsABuildingInStepsAndBackOntoTheGrid) {
    open(Stage().blocks({0, 0, 0}, {8, 3, 6}));
    const BlockGrid before = level().blocks;
    toolbox.brush().tool = ToolKind::Select;
    select(session, before);
    for (const double degrees : {31.0, -31.0}) {
        const Vec3 centre = session.selectionBounds().centre();
        const auto onRing = [&](double angle) {
            return from(centre + Vec3(0.01, 40, 0.02), centre + Frame{.yaw = angle}.pose().rotation * Vec3(-1, 0, 0) *
                                                                    Preview::Handles::ringRadiusIn(40));
        };
        drag(onRing(0), onRing(degrees));
        EXPECT_EQ(level().blocks.blocks()[0].kind.part->frame.yaw, degrees > 0 ? 30 : 0);
    }
    EXPECT_EQ(level().blocks.blocks(), before.blocks());
}

TEST_F(PartTools, EveryShapeOfEverySizeIsBuiltInTheFrameUnderThePointer) {
    for (std::size_t form = 0; form < formNames.size(); ++form) {
        for (const double size : {0.125, 0.25, 0.5}) {
            const Pose slab = openTurnedSlab();
            toolbox.brush().form = static_cast<Form>(form);
            toolbox.brush().setSize(size);
            const bool isBridge = toolbox.brush().form == Form::Bridge;
            drag(above(slab.toWorld({1.06, 1, 1.06})), above(slab.toWorld({isBridge ? 12.94 : 4.94, 1, 3.94})));
            EXPECT_GT(level().blocks.size(), 48) << formNames[form] << " " << size;
            EXPECT_TRUE(
                level().blocks.ofKinds([](const BlockKind& kind) { return kind.part->frame.yaw != 30; }).empty());
            EXPECT_EQ(level().buildings.size(), 1);
            expectSavedWhole();
        }
    }
}

TEST_F(PartTools, AThinWallTakesATypedSizeAndADoor) {
    const Pose slab = openTurnedSlab();
    toolbox.brush().setSize(0.125);
    drag(above(slab.toWorld({1.06, 1, 1.06})), above(slab.toWorld({4.94, 1, 1.06})));
    EXPECT_FALSE(toolbox.adjuster().setSize(1, 2.75));
    EXPECT_NEAR(volume(), 48 + 4 * 2.75 * 0.125, 1e-9);
    toolbox.brush().tool = ToolKind::Opening;
    click(from(slab.toWorld({3, 2, 20}), slab.toWorld({3, 2, 1.125}), true));
    EXPECT_FALSE(level().fixedBlocks().holding(slab.toWorld({3, 1.1, 1.06})));
    EXPECT_FALSE(level().fixedBlocks().holding(slab.toWorld({3.4, 2.9, 1.06})));
    EXPECT_TRUE(level().blocks.holding(slab.toWorld({3, 2, 1.06})));
    EXPECT_TRUE(level().blocks.holding(slab.toWorld({1.2, 1.1, 1.06})));
    expectSavedWhole();
}

TEST_F(PartTools, CuttingOrChisellingFinerThanABlockSplitsIt) {
    const Pose slab = openTurnedSlab();
    toolbox.brush().setSize(0.25);
    click(above(slab.toWorld({2.3, 1, 2.3}), true));
    EXPECT_NEAR(volume(), 48 - 1.0 / 64, 1e-9);
    EXPECT_EQ(level().blocks.size(), 47 + 63);
    toolbox.brush().tool = ToolKind::Chisel;
    click(above(slab.toWorld({5.1, 1, 0.02})));
    EXPECT_EQ(level().blocks.size(), 46 + 63 + 64);
    EXPECT_EQ(level().blocks.ofKinds([](const BlockKind& kind) { return !kind.shape.isCube(); }).size(), 1);
    expectSavedWhole();
}

TEST_F(PartTools, ABeamSnapsToCornersAndItsEndCanBeDraggedLater) {
    open(Stage().blocks({0, 0, 0}, {1, 3, 1}).blocks({5, 0, 0}, {1, 3, 1}).blocks({5, 0, 4}, {1, 3, 1}));
    toolbox.brush().tool = ToolKind::Beam;
    click(above({0.45, 3, 0.6}));
    click(above({5.1, 3, 0.1}));
    const auto beam = [&] {
        return *level()
                    .blocks.ofKinds([](const BlockKind& kind) { return kind.part.isBeam(); })
                    .blocks()
                    .at(0)
                    .kind.part->beam;
    };
    EXPECT_EQ(beam().from, Vec3(0.5, 3, 0.5));
    EXPECT_EQ(beam().to, Vec3(5, 3, 0));
    Pointer grab = above({4.55, 3.1, 0.05});
    grab.whole = true;
    drag(grab, above({5.5, 3, 4.5}));
    EXPECT_EQ(beamCount(), 1);
    EXPECT_EQ(beam().to, Vec3(5.5, 3, 4.5));
    click(above({3, 3.1, 2.5}, true));
    EXPECT_EQ(beamCount(), 0);
}

TEST_F(PartTools, JoistsTrussesAndBaysAreOneDragAndStand) {
    using enum BeamForm;
    for (const auto& [form, count] :
         {std::pair{Joists, 11U}, {RoofTruss, 6U}, {BridgeTruss, 25U}, {Bays, 16U}, {TimberFrame, 34U}}) {
        open(Stage().blocks({-3, 0, -3}, {16, 1, 16}, {Concrete}));
        toolbox.brush().tool = ToolKind::Beam;
        toolbox.brush().kind.material = Steel;
        toolbox.brush().beams = {.form = form, .section = {0.15, 0.15, Profile::Tube, 0.008}};
        drag(above({0, 1, 0}), above({6, 1, 4}));
        EXPECT_EQ(beamCount(), count) << static_cast<int>(form);
        const LevelCheck check = checkLevel(level());
        EXPECT_EQ(check.floating, 0);
        EXPECT_EQ(check.stability->outcome, Stability::Outcome::Sound) << static_cast<int>(form);
        expectSavedWhole();
    }
}

TEST_F(PartTools, TheClipboardAndPrefabsKeepFramesBeamsAndFineBlocks) {
    const Pose slab = openTurnedSlab();
    toolbox.brush().setSize(0.125);
    drag(above(slab.toWorld({1.06, 1, 1.06})), above(slab.toWorld({2.94, 1, 1.06})));
    toolbox.brush().tool = ToolKind::Beam;
    drag(above(slab.toWorld({1, 1, 4})), above(slab.toWorld({6, 1, 4})));
    const double one = volume();
    const Result<LoadedLevel> pasted = parseBuilding(buildingText(blueprintOf({level().blocks}, level()), ""), "");
    ASSERT_TRUE(pasted) << pasted.error().text();
    toolbox.brush().tool = ToolKind::Stamp;
    toolbox.brush().stamp = {std::make_shared<Level>(linkedBlueprint(pasted->level)), {.quarterTurns = 1}};
    click(above({30, 0, 0}));
    EXPECT_NEAR(volume(), 2 * one, 1e-4);
    EXPECT_EQ(beamCount(), 2);
    EXPECT_EQ(checkLevel(level()).floating, 0);
    EXPECT_NE(levelText(level()).find("\"prefab\""), std::string::npos);
}

TEST_F(PartTools, TurnsThatAddUpToNoneChangeNoBlock) {
    for (int angle = 5; angle < 360; angle += 17) {
        open(Stage().blocks({0, 0, 0}, {7, 2, 4}).blocks({0, 2, 0}, {1, 1, 1}, {.side = 1}));
        const BlockGrid before = level().blocks;
        select(session, before);
        for (const int degrees : {angle, 90 - angle, -90}) {
            applyStep(session, {SelectionStep::Kind::Turn, {.frame = {.yaw = 1.0 * degrees}}});
        }
        EXPECT_EQ(level().blocks.blocks(), before.blocks()) << angle;
    }
}

TEST_F(PartTools, WallsFloorsAndRoofsHaveTheirTypedThickness) {
    for (int eighths = 1; eighths <= 9; ++eighths) {
        const double thickness = eighths / 8.0;
        const auto build = [&](Form form, std::size_t pitch = 3) {
            open(Stage());
            toolbox.brush() = {.form = form, .formOptions = {.pitch = pitch, .thickness = thickness}};
            drag(above({0.5, 0, 0.5}), above({11.5, 0, 9.5}));
            EXPECT_EQ(joinedGroups(level().blocks).size(), 1) << thickness << " " << pitch;
        };
        build(Form::Box);
        EXPECT_NEAR(volume(), 120 * thickness, 1e-9);
        build(Form::Walls);
        EXPECT_NEAR(volume(), 3 * (120 - (12 - 2 * thickness) * (10 - 2 * thickness)), 1e-9);
        for (std::size_t pitch = 0; pitch < roofPitches.size() && eighths <= 4; ++pitch) {
            build(Form::GableRoof, pitch);
            const Vec3 place(6.1, 0, 3.62);
            const double top = 50 - castAtBlocks(level().blocks, {place + upward * 50.0, -upward}, 60)->distance;
            const double under = castAtBlocks(level().blocks, {place - upward, upward}, 60)->distance - 1;
            EXPECT_NEAR((top - under) * std::cos(std::atan2(roofPitches[pitch][0], roofPitches[pitch][1])), thickness,
                        0.03)
                << pitch;
        }
    }
}

TEST_F(PartTools, TheMirrorKeepsToItsFrame) {
    const Pose slab = openTurnedSlab();
    const Block first = level().blocks.blocks()[0];
    toolbox.brush().mirror = {0, middleOfStorey(first, level().blocks), first.kind.part->frame};
    toolbox.brush().setSize(0.125);
    drag(above(slab.toWorld({1.06, 1, 1.06})), above(slab.toWorld({1.06, 1, 4.94})), 23);
    toolbox.brush().tool = ToolKind::Opening;
    click(from(slab.toWorld({-20, 2.5, 3}), slab.toWorld({1, 2.5, 3})));
    for (const double x : {1.06, 6.94}) {
        EXPECT_EQ(level().blocks.holding(slab.toWorld({x, 2.5, 3.1})).value().kind.material, Glass);
        EXPECT_EQ(level().blocks.holding(slab.toWorld({x, 2.5, 1.1})).value().kind.material, Stone);
    }
    EXPECT_EQ(commonFrameOf(level().blocks), first.kind.part->frame);
}

TEST_F(PartTools, ASelectionMovesAndStretchesAlongItsOwnAxes) {
    const Pose slab = openTurnedSlab();
    const Frame frame = commonFrameOf(level().blocks).value();
    toolbox.brush().setSize(0.125);
    drag(above(slab.toWorld({0.06, 1, 1.06})), above(slab.toWorld({7.94, 1, 1.06})), 15);
    select(session, level().blocks.ofKinds([](const BlockKind& kind) { return kind.part.isFine(); }));
    toolbox.brush().tool = ToolKind::Select;
    Adjuster& adjuster = toolbox.adjuster();
    EXPECT_FALSE(adjuster.setPlace(2, adjuster.bounds()->min.z + 0.375));
    EXPECT_FALSE(adjuster.setSize(2, 0.25));
    EXPECT_TRUE(level().blocks.holding(slab.toWorld({4, 2, 1.6})));
    EXPECT_NEAR(volume(), 48 + 8 * 2 * 0.25, 1e-9);
    toolbox.brush().tool = ToolKind::Beam;
    drag(above(slab.toWorld({0.01, 1, 4})), above(slab.toWorld({7.99, 1, 4})));
    toolbox.brush().tool = ToolKind::Select;
    select(session, level().blocks);
    for (const double length : {11.0, 5.0}) {
        EXPECT_FALSE(adjuster.setSize(0, length));
        EXPECT_NEAR(volume(), length * (6 + 2 * 0.25 + 0.04), 1e-6);
        EXPECT_EQ(commonFrameOf(level().blocks), frame);
    }
    expectSavedWhole();
}

TEST_F(PartTools, RoofsMeetAndPiersReachTheGroundAsOnTheWorldsGrid) {
    const auto build = [&](const Frame& frame) {
        open(Stage());
        const auto dragOver = [&](Form form, const Vec3& first, const Vec3& last) {
            toolbox.brush().form = form;
            Pointer start = above(frame.pose().toWorld(first));
            start.frame = frame;
            drag(start, above(frame.pose().toWorld(last)));
        };
        dragOver(Form::GableRoof, {0.5, 0, 0.5}, {11.5, 0, 7.5});
        dragOver(Form::GableRoof, {1.5, 0, 15.5}, {5.5, 0, 8.5});
        const BlockRun deck = inFrame({{{0, 20, -20}, {}}, {20, 4, 2}}, frame);
        session.apply("", Sketch{{.spec = {Form::Bridge, deck}}}.editOf(level(), session));
        return sorted(GridMove{.frame = frame.inverse()}(level().blocks).blocks());
    };
    EXPECT_EQ(build({{3.3, 0, 1}, 37}), build({}));
}

TEST_F(PartTools, AHouseIsLaidAlongAPathAtAnyBearingWithItsFrontOnTheVerge) {
    for (int bearing = 0; bearing < 360; bearing += 23) {
        const Pose road = Frame{{40, 0, 0}, 1.0 * bearing}.pose();
        Stage stage;
        stage.blocks({-4, 0, -3}, {8, 3, 6}).blocks({0, 3, 2}, {1, 1, 1}, {Glass});
        stage.level().terrain.add({.op = EditOp::Path,
                                   .radius = 2,
                                   .path = PathCurve({road.toWorld({-20, 0, 0}), road.toWorld({20, 0, 0})})});
        open(stage);
        select(session, level().blocks);
        toolbox.brush().tool = ToolKind::Lay;
        click(above(road.toWorld({5, 0, -3})));
        EXPECT_EQ(toolbox.brush().tool, ToolKind::Select);
        const Box box = boundsIn(Frame::of(road), level().blocks);
        EXPECT_LT(distance(box.min, {1, 0, -8}) + distance(box.max, {9, 4, -2}), 0.05) << bearing;
        EXPECT_EQ(level().blocks.holding(road.toWorld({5.5, 3.5, -2.5})).value().kind.material, Glass);
        EXPECT_EQ(checkLevel(level()).floating, 0);
    }
}

TEST_F(PartTools, WhatIsLaidOrStampedAgainstATurnedBuildingIsFlushWithIt) {
    for (const ToolKind tool : {ToolKind::Lay, ToolKind::Stamp}) {
        const Pose slab = openTurnedSlab();
        const Level shed = Stage().blocks({30, 0, 0}, {2, 1, 2}, {Bricks}).level();
        if (tool == ToolKind::Lay) {
            placeRun({{{60, 0, 0}, {Bricks}}, {2, 1, 2}});
            select(session, level().blocks.ofKinds([](const BlockKind& kind) { return kind.material == Bricks; }));
        }
        toolbox.brush() = {.tool = tool, .stamp = {std::make_shared<Level>(shed)}};
        click(from(slab.toWorld({30, 0.5, 3}), slab.toWorld({8, 0.5, 3})));
        const Box box = boundsIn(Frame::of(slab),
                                 level().blocks.ofKinds([](const BlockKind& kind) { return kind.material == Bricks; }));
        EXPECT_LT(distance(box.min, {8, 0, 2}) + distance(box.max, {10, 1, 4}), 1e-4);
    }
}

TEST_F(PartTools, ALeaningTowerIsSlicedAlongItsFloors) {
    open(Stage().blocks({0, 0, 0}, {10, 8, 10}));
    select(session, level().blocks);
    applyStep(session, {SelectionStep::Kind::Turn, {.frame = {.yaw = 20, .pitch = 15}}});
    session.editing().setSlice(8);
    EXPECT_EQ(session.world().shown.size(), 400);
}

} // namespace corbel::test
