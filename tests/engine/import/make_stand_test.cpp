#include "engine/simulation/checks/level_check.h"
#include "engine/simulation/standing/make_stand.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

bool everyBuilding(BuildingId /*id*/) {
    return true;
}

} // namespace

TEST(MakeStand, ACantileverGetsTheStrengthThatBeamTheoryCallsFor) {
    // No post is long enough to reach it.
    Level level = Stage().blocks({-5, 0, -2}, {5, 70, 5}).blocks({0, 68, 0}, {12, 1, 1}).level();
    const StandReport report = makeStand(level, everyBuilding);
    // The moment w L² / 2 on a section of modulus 1/6 m³, against stone's 2 MPa.
    const double stress = 6 * 2600 * 9.81 * 12 * 12 / 2;
    ASSERT_EQ(report.strengthened.size(), 1);
    EXPECT_NEAR(report.strengthened[0].factor, stress / 2e6 / 0.7, 0.02);
    EXPECT_EQ(report.warnings().size(), 1);
    EXPECT_TRUE(makeStand(level, everyBuilding).strengthened.empty());
}

TEST(MakeStand, WhatSagsGetsPostsAndAWideOpeningALintelBeforeAnythingIsStrengthened) {
    for (int length = 7; length <= 13; length += 2) {
        Level level = Stage().blocks({-3, 0, -2}, {3, 4, 5}).blocks({0, 3, 0}, {length, 1, 1}).level();
        const StandReport report = makeStand(level, everyBuilding);
        EXPECT_GT(report.shoring.posts, 0);
        EXPECT_LT(report.strengthened.empty() ? 1 : report.strengthened[0].factor, 1 / StandReport::worstLoad)
            << length;
        EXPECT_TRUE(checkLevel(level).stands());
    }
    const BlockKind plaster = kindOf(Plaster, 0.5);
    Level gate = Stage()
                     .blocks({-2, 0, 0}, {4, 6, 1}, plaster)
                     .blocks({5.5, 0, 0}, {4, 6, 1}, plaster)
                     .blocks({0, 2.5, 0}, {11, 1, 1}, plaster)
                     .level();
    gate.blocks.insert(BlockRun{{{4, 6, 0}, kindOf(Stone, 0.5)}, {3, 2, 1}});
    EXPECT_FALSE(checkLevel(gate).load.value().overloaded.empty());
    EXPECT_EQ(makeStand(gate, everyBuilding).shoring.lintels, 1);
    EXPECT_TRUE(checkLevel(gate).stands());
}

TEST(MakeStand, WallsThatAVaultPushesApartGetATie) {
    Stage stage;
    const BlockKind plaster = kindOf(Plaster, 0.5);
    stage.blocks({0, 0, 0}, {1, 10, 4}, plaster).blocks({9.5, 0, 0}, {1, 10, 4}, plaster);
    for (int step = 0; step < 10; ++step) {
        stage.blocks({step * 0.5, 5 + step * 0.5, 0}, {1, 2, 4}, kindOf(Logs, 0.5))
            .blocks({9.5 - step * 0.5, 5 + step * 0.5, 0}, {1, 2, 4}, kindOf(Logs, 0.5));
    }
    stage.blocks({4, 10.5, 0}, {2, 6, 2});
    Level& level = stage.level();
    EXPECT_FALSE(checkLevel(level).load.value().overloaded.empty());
    EXPECT_GT(makeStand(level, everyBuilding).shoring.ties, 0);
    EXPECT_TRUE(checkLevel(level).stands());
}

TEST(MakeStand, StiffensAMastThatWouldBuckle) {
    Stage stage;
    stage.blocks(Vec3(0), {1, 200, 1}, kindOf(Planks, 0.5));
    EXPECT_FALSE(checkLevel(stage.level()).stands());
    EXPECT_GT(makeStand(stage.level(), everyBuilding).stiffening, 1);
    EXPECT_NEAR(checkLevel(stage.level()).load.value().buckling.at(0).share, 0.7, 0.01);
    EXPECT_TRUE(checkLevel(stage.level()).stands());
}

TEST(MakeStand, DropsSpecksJoinsAStairRoofAndLeavesOtherBuildingsAlone) {
    Stage stage;
    stage.blocks({0, 0, 0}, {1, 2, 5})
        .blocks({9, 9, 9})
        .blocks({20, 5, 0}, Int3(1), {.building = stage.level().addBuilding("other")});
    for (int step = 1; step <= 3; ++step) {
        stage.blocks(Vec3(step, 1 + step, 0), {1, 1, 5}, kindOf(Planks));
    }
    const StandReport report = makeStand(stage.level(), [](BuildingId id) { return id == 0; });
    EXPECT_EQ(report.dropped, 1);
    EXPECT_EQ(report.added, 15);
    EXPECT_EQ(checkLevel(stage.level()).floating, 1);
}

TEST(MakeStand, PartsInARowStandOnTheFloorAndNotOnEachOther) {
    Stage stage;
    for (int part = 0; part < 20; ++part) {
        stage.blocks(Vec3(4 * part, 0, 0), {4, 1, 3}).blocks(Vec3(4 * part, 3, 0), Int3(3));
    }
    EXPECT_TRUE(makeStand(stage.level(), everyBuilding).strengthened.empty());
    EXPECT_TRUE(checkLevel(stage.level()).stands());
}

TEST(MakeStand, AnyHeapOfBlocksStandsAfterwardsWithAWorstLoadOfAtMostTheTarget) {
    int strengthened = 0;
    forSeeds(25, [&](Dice& dice) {
        Level level = Stage().level();
        level.blocks = dice.blocks({Int3(0), {24, 30, 8}}, 250, 0.2);
        const StandReport report = makeStand(level, everyBuilding);
        const LevelCheck check = checkLevel(level);
        EXPECT_TRUE(check.stands());
        const double worst = check.load.value().worst.value().load.value;
        EXPECT_LE(worst, 0.7001);
        EXPECT_TRUE(report.strengthened.empty() || worst > 0.69) << worst;
        strengthened += report.strengthened.empty() ? 0 : 1;
    });
    EXPECT_GT(strengthened, 10);
}

} // namespace corbel::test
