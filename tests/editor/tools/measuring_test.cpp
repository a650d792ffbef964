#include "editor/document/selection_commands.h"
#include "editor/scene/camera.h"
#include "engine/simulation/advice/overload_places.h"
#include "tests/editor/tools/tools_test.h"

#include <gmock/gmock.h>

namespace corbel::test {

class Measuring : public Tools {
protected:
    Adjuster& adjuster = toolbox.adjuster();

    static Pointer inView(Elevation elevation, const Vec3& point) {
        const Camera camera = Camera::drafting(elevation, Vec3(0), 40);
        const glm::dvec2 at = camera.project(point, 1);
        return {.ray = camera.rayThrough(at.x, at.y, 1),
                .view = Mat3(camera.right(), camera.up(), camera.forward()),
                .flatHeight = 40};
    }

    void pull(Face face, double metres) {
        const Elevation view = face.axis == 1 ? Elevation::Front : Elevation::Top;
        const Vec3 grip = adjuster.grips({}).value().placeOf(face, 40);
        drag(inView(view, grip), inView(view, grip + Vec3(face.step()) * metres));
    }

    [[nodiscard]] std::vector<Block> wallsOf(const IntBox& metres) const {
        std::vector<Block> walls;
        metres.forEach([&](const Int3& at) {
            if (at.x == metres.min.x || at.x == metres.max.x - 1 || at.z == metres.min.z || at.z == metres.max.z - 1) {
                walls.push_back({2 * at, level().blocks.blocks()[0].kind});
            }
        });
        return walls;
    }
};

TEST_F(Measuring, TheLastShapeFollowsTypedMeasuresAndGripsInOneUndoStep) {
    toolbox.brush().form = Form::Walls;
    drag(above({0.5, 0, 0.5}), above({-3.5, 0, 3.5}));
    EXPECT_FALSE(adjuster.setSize(0, 12) || adjuster.setSize(2, 8) || adjuster.setSize(1, 6));
    EXPECT_EQ(sorted(level().blocks.blocks()), wallsOf({{-11, 0, 0}, {1, 6, 8}}));
    EXPECT_FALSE(adjuster.setPlace(0, 2));
    pull({0, 1}, 2.2);
    pull({1, 1}, -2);
    pull({2, -1}, 1);
    EXPECT_EQ(sorted(level().blocks.blocks()), wallsOf({{2, 0, -1}, {16, 4, 8}}));
    session.document().undo();
    EXPECT_TRUE(level().blocks.empty());
    EXPECT_FALSE(session.document().undoName() || adjuster.bounds());
}

TEST_F(Measuring, AMeasureThatCannotBeChangesNothingAndSaysWhy) {
    drag(above({0.5, 0, 0.5}), above({900.5, 0, 3.5}));
    EXPECT_FALSE(adjuster.setSize(0, 1000) || adjuster.setSize(2, 20));
    const std::uint64_t revision = session.document().revision();
    for (const auto& [metres, cause] : {std::pair{1e300, "at most 1000 m"},
                                        {0.0, "at least 1 m"},
                                        {-4.0, "at least 1 m"},
                                        {2.5, "steps of 1 m"},
                                        {1000.0, "at most 16000000 blocks"}}) {
        EXPECT_THAT(adjuster.setSize(1, metres).value(), testing::HasSubstr(cause));
    }
    EXPECT_THAT(adjuster.setPlace(0, 15'500).value(), testing::HasSubstr("edge of the world"));
    EXPECT_THAT(adjuster.setPlace(0, 0.2).value(), testing::HasSubstr("steps of 0.5 m"));
    EXPECT_EQ(session.document().revision(), revision);
}

TEST_F(Measuring, PushingAndPullingASelectionGivesTheWallsOfThatSize) {
    forSeeds(12, [&](Dice& dice) {
        open(Stage());
        toolbox.brush() = {.form = Form::Walls};
        drag(above({0.5, 0, 0.5}), above({8.5, 0, 7.5}), 4);
        toolbox.brush().tool = ToolKind::Select;
        select(session, level().blocks);
        IntBox wanted{Int3(0), {9, 7, 8}};
        for (int step = 0; step < 2; ++step) {
            const Face face = allFaces[dice.whole(0, 5)];
            const int metres = dice.whole(-2, 5);
            pull(face, metres);
            (face.sign > 0 ? wanted.max : wanted.min)[face.axis] += face.sign * metres;
        }
        EXPECT_EQ(sorted(level().blocks.blocks()), wallsOf(wanted));
        EXPECT_EQ(selection().blocks(), level().blocks.blocks());
    });
}

TEST_F(Measuring, ToolsWorkInTheDraftingViews) {
    using enum Elevation;
    drag(inView(Front, {0.5, 0.5, 0}), inView(Front, {5.5, 3.5, 0}));
    EXPECT_EQ(level().blocks.cells(), (IntBox{Int3(0), {12, 8, 2}}));
    toolbox.brush().tool = ToolKind::Select;
    drag(inView(Top, {2, 0, -3}), inView(Top, {9, 0, 3}));
    EXPECT_EQ(selection().size(), 4 * 4);
    drag(inView(Side, {0, 0.4, 0.5}), inView(Side, {0, 2.4, 3.5}));
    EXPECT_EQ(selection().cells(), (IntBox{{4, 4, 6}, {12, 12, 8}}));
    toolbox.brush().tool = ToolKind::Measure;
    drag(inView(Front, {0.1, 0.1, 0}), inView(Front, {2.9, 4.1, 0}));
    EXPECT_THAT(toolbox.preview().message, testing::StartsWith("5 m: 3 along x"));
}

TEST_F(Measuring, AWindowHasALintelAFrameAndAPaneAndTheWallStands) {
    open(Stage().blocks({0, 0, 0}, {8, 4, 1}, {Bricks}));
    toolbox.brush().tool = ToolKind::Opening;
    drag(from({1.7, 1.2, 9}, {1.7, 1.2, 1}), from({3.2, 2.2, 9}, {3.2, 2.2, 1}));
    click(from({6, 1.2, 9}, {6, 1.2, 1}, true));
    const auto seenAt = [&](double x, double y) {
        const std::optional<RayHit> hit = toolbox.aim({{x, y, 9}, {0, 0, -1}});
        return hit && hit->block ? int{hit->block->kind.material} : -1;
    };
    EXPECT_THAT((std::array{seenAt(1.55, 1.05), seenAt(3.45, 2.45), seenAt(1.45, 2), seenAt(2, 0.9), seenAt(1.2, 2.8),
                            seenAt(1.2, 2), seenAt(5.6, 0.1), seenAt(6.4, 1.9)}),
                testing::ElementsAre(Glass, Glass, Planks, Planks, Stone, Bricks, Planks, Planks));
    Stage stage;
    stage.level() = level();
    EXPECT_EQ(stage.run(60).standing.size(), level().fixedBlocks().size());
}

TEST_F(Measuring, TheMirrorGoesThroughTheMiddleOfTheWallsWhateverHangsOnThem) {
    open(
        Stage().blocks({0, 0, 0}, {9, 3, 5}).blocks({9, 1, 0}, Int3(1), kindOf(Planks, 0.5, "ramp")).blocks({9, 0, 2}));
    EXPECT_EQ(middleOfStorey(level().blocks.at({0, 2, 0}).value(), level().blocks), Vec3(4.5, 1.5, 2.5));
}

TEST_F(Measuring, AStampIsNotRedOverWhatItHasJustPlaced) {
    Stage hut;
    toolbox.brush() = {.tool = ToolKind::Stamp,
                       .stamp = {std::make_shared<Level>(hut.blocks(Vec3(0), Int3(3)).level())}};
    click(from({9, 9, 9}, Vec3(0)));
    EXPECT_FALSE(toolbox.preview().placed);
    EXPECT_TRUE(previewAt(above({9, 0, 0})).placed.value().fits);
}

TEST_F(Measuring, APathIsOneUndoStepAndEachStrokeAnother) {
    toolbox.brush() = {.tool = ToolKind::Path, .pathDepth = 2};
    for (const Vec3& point : {Vec3(0), Vec3(10, 0, 4), Vec3(20, 0, 0), Vec3(20, 0, 0), Vec3(40, 0, 40)}) {
        click(above(point));
    }
    ASSERT_EQ(level().terrain.edits().size(), 1);
    EXPECT_THAT(level().terrain.edits()[0].path.points(),
                testing::ElementsAre(Vec3(0, -2, 0), Vec3(10, -2, 4), Vec3(20, -2, 0)));
    for (const ToolKind tool : {ToolKind::Ground, ToolKind::Scatter}) {
        toolbox.brush().tool = tool;
        drag(above({0, 0, 20}), above({10.1, 0, 20}));
    }
    EXPECT_EQ(level().terrain.edits().size(), 1 + 9);
    EXPECT_EQ(level().terrain.scatter().size(), 9);
    for (int step = 0; step < 3; ++step) {
        session.document().undo();
    }
    EXPECT_EQ(level().terrain.lookDigest(), Terrain().lookDigest());
}

TEST(OverloadPlaces, JointsInARowAreOnePlaceUnderTheirWorst) {
    std::vector<LoadSurvey::PlacedUtilisation> joints;
    joints.reserve(60);
    for (int index = 0; index < 60; ++index) {
        joints.push_back({{}, {(index * 7 % 20) * 1.5, 0, 30 * (index % 3)}});
    }
    const std::vector<OverloadPlace> places = overloadPlaces(joints);
    ASSERT_EQ(places.size(), 3);
    for (std::size_t index = 0; index < places.size(); ++index) {
        EXPECT_EQ(places[index].worst.at, joints[index].at);
        EXPECT_EQ(places[index].joints, 20);
    }
}

} // namespace corbel::test
