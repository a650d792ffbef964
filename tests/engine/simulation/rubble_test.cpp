#include "tests/engine/scenario_test.h"
#include "tests/support/scenes.h"

namespace corbel::test {

TEST_P(Scenario, RubbleFallsWhenTheGroundUnderItGoes) {
    stage.blocks({0, 1, 0}).act(100, TerrainEdit{EditOp::Dig, {0.5, 0, 0.5}, 4});
    EXPECT_TRUE(stage.run(100).pieces[0].isRubble);
    const SimulationState end = stage.run(400);
    EXPECT_TRUE(end.pieces[0].isRubble);
    EXPECT_NEAR(stage.centreOf(end.pieces[0]).y, -3.35, 0.2);
}

TEST_P(Scenario, RubbleFallsWhenTheBlockUnderItGoes) {
    stage.blocks({0, 0, 0}).blocks({0, 1.5, 0}).act(100, BreakAction{Vec3(0.5)});
    EXPECT_NEAR(stage.centreOf(stage.run(100).pieces[0]).y, 1.5, 0.005);
    EXPECT_NEAR(stage.centreOf(stage.run(200).pieces[0]).y, 0.5, 0.005);
}

TEST_P(Scenario, RubbleFallsWhenTheRubbleUnderItGoes) {
    stage.blocks({0, 0.5, 0}).blocks({0, 2, 0}).blocks({0, 3.5, 0}).act(100, BreakAction{Vec3(0.5)});
    EXPECT_EQ(stage.run(100).pieces.rubbleBlocks(), 3);
    const SimulationState end = stage.run(220);
    EXPECT_EQ(end.pieces.rubbleBlocks(), 2);
    EXPECT_NEAR(stage.centreOf(end.pieces[2]).y, 1.5, 0.005);
}

TEST_P(Scenario, APieceAboutToRestFallsWhenWhatCarriesItGoes) {
    // It lies close beside a wall, so it still has a contact when it starts to fall.
    stage.blocks({0, 0, 0}).blocks({1, 0, 0}, {1, 3, 1}).act(0, ThrowAction{{0.49, 1.5, 0.5}});
    for (int frame = 15; frame < 30; ++frame) {
        EXPECT_LT(stage.centreOf(Stage(stage).act(frame, BreakAction{Vec3(0.5)}).run(120).pieces[0]).y, 0.6) << frame;
    }
}

TEST_P(Scenario, RubbleFallsWithTheBlocksThatItLiesOn) {
    stage.blocks({0, 0, 0}, {1, 5, 1})
        .blocks({1, 4, 0}, {3, 1, 1})
        .blocks({2, 5.5, 0})
        .act(100, BreakAction{{0.5, 4.5, 0.5}});
    EXPECT_LT(stage.centreOf(stage.run(300).pieces[0]).y, 2);
}

TEST_P(Scenario, RubbleThatIsStillCarriedRestsAgainInHalfASecond) {
    stage.blocks({0, 0, 0}, {3, 1, 1})
        .blocks({0, 1.5, 0}, {3, 1, 1})
        .blocks({1, 3, 0})
        .act(100, BreakAction{{1.5, 0.5, 0.5}});
    const SimulationState before = stage.run(100);
    EXPECT_EQ(stage.run(101).pieces.falling().size(), 2);
    const SimulationState end = stage.run(130);
    EXPECT_TRUE(end.pieces.falling().empty());
    EXPECT_LT(distance(end.pieces[1].pose.position, before.pieces[1].pose.position), 0.002);
}

TEST_P(Scenario, RubbleWakesWhenHitAndFarRubbleDoesNot) {
    stage.rubble({0, 0.5, 0}, noRotation, Int3(1)).rubble({0, 0.5, 5}, noRotation, Int3(1));
    const SimulationState end = stage.act(60, ThrowAction{{-2, 0.6, 0}, {10, 0, 0}}).run(260);
    // All rubble wakes once at the start, to find its forces.
    ASSERT_EQ(std::ranges::count(eventsOf(end, EventType::Woke), 0, &Event::frame) + 1,
              eventsOf(end, EventType::Woke).size());
    EXPECT_GT(stage.centreOf(end.pieces[0]).x, 1);
    EXPECT_EQ(end.pieces[1].pose.position, stage.run(60).pieces[1].pose.position);
}

TEST_P(Scenario, BreakingABlockOffRubbleSplitsItInTheSamePose) {
    const Quat turn = tilt(30, upward);
    stage.rubble({0, 0.5, 0}, turn, {5, 1, 1}).act(0, BreakAction{{0, 0.5, 0}});
    const SimulationState end = stage.run(40);
    EXPECT_EQ(end.pieces.rubbleBlocks(), 4);
    EXPECT_EQ(eventsOf(end, EventType::Split).size(), 2);
    for (const PieceId id : {1, 2}) {
        EXPECT_LT(distance(stage.centreOf(end.pieces[id]), Vec3(0, 0.5, 0) + turn * Vec3(id == 1 ? -1.5 : 1.5, 0, 0)),
                  0.002);
        EXPECT_NEAR(dot(end.pieces[id].pose.rotation, turn), 1, 1e-6);
    }
}

TEST_P(Scenario, NothingIsBuiltIntoOrOnRubble) {
    stage.rubble({0.5, 0.5, 0.5}, noRotation, Int3(1))
        .act(0, BlockRun{{Cell(1, 0, 0)}})
        .act(0, BlockRun{{Cell(0, 2, 0)}});
    const SimulationState end = stage.run(60);
    EXPECT_EQ(eventsOf(end, EventType::Missed).size(), 1);
    EXPECT_EQ(end.standing.size(), 0);
    EXPECT_EQ(end.pieces.rubbleBlocks(), 2);
}

TEST_P(Scenario, DiggingOutAFootingDropsTheBuilding) {
    stage.blocks({0, 0, 0}, {2, 4, 2}).act(10, TerrainEdit{EditOp::Dig, {1, 0, 1}, 3});
    EXPECT_EQ(stage.run(10).standing.size(), 16);
    EXPECT_EQ(stage.run(11).pieces.fallingBlocks(), 16);
}

TEST_P(Scenario, ABlastBreaksWhatIsNearAndPushesTheRestOutward) {
    stage.blocks({0, 0, 0}, {1, 2, 1}, {Planks}).blocks({0, 2, 0}).rubble({-2, 0.5, 0.5}, noRotation, Int3(1));
    const SimulationState end = stage.act(0, BlastAction{{-0.5, 1, 0.5}, 4, 60}).run(2);
    EXPECT_EQ(end.broken, 2);
    EXPECT_LT(end.pieces[0].velocity.x, -2);
    EXPECT_GT(end.pieces[1].velocity.x, 2);
    EXPECT_NEAR(end.pieces[1].damage->begin()->second, 60 * (1 - std::hypot(1, 1.5) / 4), 1e-6);
}

TEST_P(Scenario, AChainReactionRunsThreeLevelsDeep) {
    stage.level().rules = Rules::Classic;
    // Each weight hangs on a plank arm, over the root of the next arm down.
    for (int level = 0; level < 4; ++level) {
        const double x = 3 * level;
        const int height = 24 - 7 * level;
        stage.blocks({x, 0, 2}, {1, height + 1, 1}, {unbreakable}).blocks({x, height, 0}, {1, 1, 2}, {Planks});
        stage.blocks({x + 1, height, 0}, {2, 1, 1}, {Planks}).blocks({x + 3, height, 0}, Int3(1), {Copper});
    }
    const SimulationState end = stage.act(0, BreakAction{{2.5, 24.5, 0.5}}).run(600);
    const std::vector<Event> detached = eventsOf(end, EventType::Detached);
    ASSERT_GE(detached.size(), 4);
    int longest = 0;
    for (const Event& last : detached) {
        int hits = 0;
        Cause cause = last.cause;
        for (; cause.event; cause = end.events[*cause.event].cause) {
            hits += end.events[*cause.event].type == EventType::Hit ? 1 : 0;
        }
        EXPECT_EQ(cause.action, 0);
        longest = std::max(longest, hits);
    }
    EXPECT_EQ(longest, 3);
}

TEST_P(Scenario, APieceThatLeavesTheWorldIsLost) {
    const SimulationState end = stage.act(0, ThrowAction{{0, 1000, 0}, {0, 60, 0}}).run(60);
    EXPECT_EQ(end.lost, 1);
    EXPECT_EQ(eventsOf(end, EventType::Lost).size(), 1);
    EXPECT_TRUE(end.count(Count::RestFrame).has_value());
}

TEST_P(Scenario, AnActionThatFindsNothingIsMissedAndChangesNothing) {
    const std::string untouched = stage.blocks({0, 0, 0}).run(1).hash();
    stage.act(0, BreakAction{Vec3(9)}).act(0, BreakAction{Vec3(5), Vec3(9)}).act(0, BlastAction{Vec3(9), 2, 50});
    const SimulationState end = stage.act(0, TerrainEdit{EditOp::Dig, Vec3(9), 2}).act(0, BlockRun{{Cell(0)}}).run(1);
    EXPECT_EQ(eventsOf(end, EventType::Missed).size(), 5);
    EXPECT_EQ(end.hash(), untouched);
}

TEST(Scenes, FortyFloorsEndAsAStackOfTheRightHeight) {
    Stage stage;
    stage.level() = floorsScene();
    const SimulationState end = stage.run(600);
    EXPECT_EQ(end.pieces.rubbleBlocks(), 40 * 64);
    EXPECT_NEAR(end.pieces[39].bounds().max.y, 40, 0.1);
}

TEST(Scenes, APileComesToRestWithoutOverlaps) {
    Stage stage;
    stage.level() = pileScene(6);
    const SimulationState end = stage.run(600);
    EXPECT_EQ(end.pieces.rubbleBlocks(), 4 * 216);
    EXPECT_LT(deepestOverlap(end.pieces), 0.02);
}

} // namespace corbel::test
