#include "engine/physics/dynamics/motion.h"
#include "tests/engine/scenario_test.h"

namespace corbel::test {

INSTANTIATE_TEST_SUITE_P(, Scenario, testing::Values(Vec3(0), Vec3(15'000, 0, -15'000)),
                         [](const auto& place) { return place.index == 0 ? "AtOrigin" : "At15km"; });

TEST_P(Scenario, FreeFallFollowsHalfGTSquared) {
    stage.blocks({0, 100, 0});
    stage.run(240, [&](const SimulationState& state) {
        const double time = state.frame / 60.0;
        ASSERT_NEAR(stage.centreOf(state.pieces[0]).y, 100.5 - 9.81 * time * time / 2, 1e-9);
        ASSERT_NEAR(state.pieces[0].velocity.y, -9.81 * time, 1e-9);
    });
}

TEST_P(Scenario, ABlockThrownAlongTheGroundStopsWhereFrictionSays) {
    for (const Vec3& heading : {Vec3(1, 0, 0), Vec3(0.6, 0, -0.8)}) {
        const SimulationState end = Stage(stage).act(0, ThrowAction{{0, 0.5, 0}, 6.0 * heading}).run(120);
        EXPECT_NEAR(distance(stage.centreOf(end.pieces[0]), Vec3(0, 0.5, 0) + heading * (36 / (2 * 0.6 * 9.81))), 0,
                    0.02);
        EXPECT_TRUE(end.pieces[0].isRubble);
    }
}

TEST_P(Scenario, ACopperBallBreaksPlanksAndLeavesStone) {
    stage.level().rules = Rules::Classic;
    for (const MaterialId target : {Planks, Stone}) {
        const SimulationState end = Stage(stage)
                                        .blocks({0, 0, 0}, Int3(1), {target})
                                        .blocks({0, 4, 0}, Int3(1), kindOf(Copper, 1, "ball"))
                                        .run(200);
        const std::vector<Event> hits = eventsOf(end, EventType::Hit);
        ASSERT_EQ(hits.size(), 1);
        EXPECT_NEAR(end.pieces[0].shape->mass, 8900 * std::numbers::pi / 6, 46);
        EXPECT_NEAR(hits[0].speed, std::sqrt(2 * 9.81 * 3), 0.1);
        EXPECT_NEAR(hits[0].damage, (hits[0].speed - 3) * std::sqrt(end.pieces[0].shape->mass / 1000) * 2, 1e-9);
        EXPECT_NEAR(hits[0].damage, 20, 0.6);
        EXPECT_EQ(end.broken, target == Planks ? 1 : 0);
    }
}

TEST_P(Scenario, AHitCountsOnceFromAnyHeight) {
    stage.blocks({0, 0, 0}, Int3(1), {unbreakable});
    for (int step = 0; step < 40; ++step) {
        const double height = 0.7 + 0.31 * step;
        const auto hits = eventsOf(Stage(stage).act(0, ThrowAction{{0.5, 1.5 + height, 0.5}}).run(130), EventType::Hit);
        ASSERT_EQ(hits.size(), 1) << height;
        EXPECT_NEAR(hits[0].speed, std::sqrt(2 * 9.81 * height), 0.12) << height;
    }
}

TEST_P(Scenario, ASlowHitDoesNothingAndDamageAddsUp) {
    stage.level().rules = Rules::Classic;
    stage.blocks({0, 0, 0}, Int3(1), {Planks});
    EXPECT_TRUE(Stage(stage).act(0, ThrowAction{{0.5, 1.9, 0.5}}).run(60).damage->empty());
    stage.act(0, BlastAction{{0.5, 0.5, 2.5}, 4, 16}).act(5, BlastAction{{0.5, 0.5, 2.5}, 4, 16});
    EXPECT_EQ(stage.run(5).damage->begin()->second, 8);
    EXPECT_EQ(stage.run(6).broken, 1);
}

TEST_P(Scenario, ASlabHitsEveryBlockUnderItAndNoOther) {
    stage.blocks({0, 0, 0}, {12, 1, 12}, {unbreakable}).blocks({3, 4, 3}, {7, 1, 6}, {unbreakable});
    EXPECT_EQ(eventsOf(stage.run(120), EventType::Hit).size(), 7 * 6);
}

TEST_P(Scenario, BreakingABlockCostsSpeed) {
    stage.level().rules = Rules::Classic;
    stage.blocks({0, 0, 0}, {1, 6, 1})
        .blocks({1, 5, 0}, {2, 1, 1}, {Planks})
        .act(0, ThrowAction{{2.5, 7, 0.5}, {0, -20, 0}, kindOf(Copper, 1, "ball")});
    const SimulationState end = stage.run(3);
    EXPECT_EQ(end.broken, 1);
    EXPECT_GT(end.pieces[0].velocity.y, -10);
}

TEST_P(Scenario, ALongSpinningBeamGainsNoEnergy) {
    stage.blocks({0, 900, 0}, {30, 1, 1}, {unbreakable}).blocks({0, 901, 0}, {1, 2, 1}, {unbreakable});
    stage.act(0, BlastAction{{1, 899, 2}, 6, 500});
    const auto momentumOf = [](const Piece& p) {
        return p.pose.rotation * (p.shape->inertia * (conjugate(p.pose.rotation) * p.spin));
    };
    const auto energyOf = [](const Piece& p) {
        return kineticEnergy(p) + p.shape->mass * gravity * (p.pose.position.y - 900);
    };
    const Piece first = stage.run(1).pieces[0];
    ASSERT_GT(length(first.spin), 0.5);
    stage.run(600, [&](const SimulationState& state) {
        ASSERT_NEAR(energyOf(state.pieces[0]) / energyOf(first), 1, 1e-6);
        ASSERT_LT(distance(momentumOf(state.pieces[0]), momentumOf(first)), 0.01 * length(momentumOf(first)));
    });
}

TEST_P(Scenario, ACollisionKeepsMomentum) {
    stage.act(0, ThrowAction{{-3, 50, 0.2}, {12, 0, 0}, {Copper}})
        .act(0, ThrowAction{{3, 50.3, 0}, {-9, 0, 0}, kindOf(Planks, 2)});
    const SimulationState end = stage.run(40);
    const Vec3 momentum = end.pieces[0].velocity * 8900.0 + end.pieces[1].velocity * 4800.0;
    EXPECT_GT(end.pieces[1].velocity.x, 0);
    EXPECT_NEAR(momentum.x, 8900 * 12 - 4800 * 9, 10);
    EXPECT_NEAR(momentum.z, 0, 10);
}

} // namespace corbel::test
