#include "editor/document/selection_commands.h"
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
    EXPECT_FALSE(level().blocks.holding(slab.toWorld({3, 1.1, 1.06})));
    EXPECT_FALSE(level().blocks.holding(slab.toWorld({3.4, 2.9, 1.06})));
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
    for (const auto& [form, count] : {std::pair{Joists, 11U}, {RoofTruss, 6U}, {BridgeTruss, 25U}, {Bays, 16U}}) {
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
    const Result<LoadedLevel> pasted = parseBuilding(buildingText(blueprintOf(level().blocks, level(), {}), ""), "");
    ASSERT_TRUE(pasted) << pasted.error().text();
    toolbox.brush().tool = ToolKind::Stamp;
    toolbox.brush().stamp = {std::make_shared<Level>(linkedBlueprint(pasted->level)), {.quarterTurns = 1}};
    click(above({30, 0, 0}));
    EXPECT_NEAR(volume(), 2 * one, 1e-4);
    EXPECT_EQ(beamCount(), 2);
    EXPECT_EQ(checkLevel(level()).floating, 0);
    EXPECT_NE(levelText(level()).find("\"prefab\""), std::string::npos);
}

} // namespace corbel::test
