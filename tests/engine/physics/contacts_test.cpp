#include "engine/core/tuning.h"
#include "tests/engine/scenario_test.h"
#include <set>

namespace corbel::test {
namespace {

/// Ramps that fall toward +x at 45°, from `height` at x = 0, three wide.
void addRamps(Stage& stage, int height, MaterialId material) {
    for (int step = 0; step < height; ++step) {
        const int below = height - 1 - step;
        stage.blocks({step, below, -1}, {1, 1, 3}, kindOf(material, 1, "ramp"));
        if (below > 0) {
            stage.blocks({step, 0, -1}, {1, below, 3}, {material});
        }
    }
}

/// Ground that falls toward +x at this angle, through y = 50 at `origin`.
Terrain slopedGround(double degrees, const Vec3& origin) {
    const double spacing = 2 * std::abs(origin.x) + 80;
    const double rise = std::tan(degrees * std::numbers::pi / 180);
    const double middle = 50 + origin.x * rise;
    return Terrain({.kind = GeneratorKind::Heightmap,
                    .heightmap = std::make_shared<Heightmap>(Heightmap{2, 1, {65535, 0}}),
                    .spacing = spacing,
                    .heights = {middle - spacing * rise / 2, middle + spacing * rise / 2}});
}

} // namespace

TEST_P(Scenario, ABallRollsDownARampAndComesToAStop) {
    addRamps(stage, 8, unbreakable);
    const Vec3 normal = normalize(Vec3(1, 1, 0));
    stage.act(0, ThrowAction{Vec3(0.5, 7.5, 0.5) + normal * 0.5, Vec3(0), kindOf(Stone, 1, "ball")});
    const SimulationState end = stage.run(2400, [&](const SimulationState& state) {
        const Piece& ball = state.pieces[0];
        if (state.frame >= 30 && state.frame <= 100) {
            const double acceleration = 5.0 / 7 * gravity * (1 - Tuning().rollingResistance) / std::numbers::sqrt2;
            ASSERT_NEAR(length(ball.velocity) / (acceleration * state.frame / 60), 1, 0.04) << state.frame;
            ASSERT_NEAR(-ball.spin.z * 0.5 / length(ball.velocity), 1, 0.03) << state.frame;
            ASSERT_NEAR(dot(stage.centreOf(ball) - Vec3(0, 8, 0), normal), 0.5, 0.003) << state.frame;
        }
    });
    EXPECT_TRUE(end.pieces[0].isRubble);
    // It lands at the foot, and goes on with under 9 m/s until the ground has ploughed that away.
    EXPECT_NEAR(stage.centreOf(end.pieces[0]).x, 20, 2);
    EXPECT_NEAR(stage.centreOf(end.pieces[0]).z, 0.5, 0.1);
}

TEST_P(Scenario, APillarRollsOnItsSide) {
    for (const double floor : {0, 1}) {
        Stage own = stage;
        if (floor > 0) {
            own.blocks({-2, 0, -2}, {40, 1, 4}, {unbreakable});
        }
        own.act(0, ThrowAction{{0, floor + 0.5, 0}, {6, 0, 0}, {Stone, 2, kindOf(Stone, 1, "pillar").shape.turned(0)}});
        const SimulationState end = own.run(900, [&](const SimulationState& state) {
            const Piece& pillar = state.pieces[0];
            ASSERT_NEAR(own.centreOf(pillar).y, floor + 0.5, 0.003);
            if (state.frame == 30 && floor > 0) {
                // A sliding cylinder starts to roll at two thirds of its speed.
                EXPECT_NEAR(pillar.velocity.x, 4 - 2.0 / 3 * Tuning().rollingResistance * gravity * 0.5, 0.05);
                EXPECT_NEAR(-pillar.spin.z * 0.5, pillar.velocity.x, 0.05);
            }
        });
        EXPECT_TRUE(end.pieces[0].isRubble);
        EXPECT_NEAR(own.centreOf(end.pieces[0]).z, 0, 0.05);
    }
}

TEST_P(Scenario, ACubeHoldsOn25DegreesAndSlidesOn45) {
    for (const double degrees : {25, 45}) {
        Stage own = stage;
        own.level().terrain = slopedGround(degrees, GetParam());
        const Quat lean = tilt(-degrees);
        const Vec3 start = Vec3(0, 50, 0) + lean * Vec3(0, 0.25, 0);
        // The lightest of blasts wakes it.
        own.rubble(start, lean, {2, 1, 2}, kindOf(Stone, 0.5)).act(0, BlastAction{start, 1, 0.001});
        const SimulationState end = own.run(60);
        const double slid = distance(own.centreOf(end.pieces[0]), start);
        EXPECT_EQ(end.pieces[0].isRubble, degrees == 25);
        EXPECT_NEAR(slid, degrees == 25 ? 0 : gravity * (1 - friction) / std::numbers::sqrt2 / 2, 0.01);
    }
}

TEST_P(Scenario, ACubeSlidesDownRampsWithoutCatching) {
    addRamps(stage, 8, unbreakable);
    const Vec3 start = Vec3(1, 7, 0.5) + normalize(Vec3(1, 1, 0)) * 0.5;
    const SimulationState end =
        stage.rubble(start, tilt(-45), Int3(1)).act(0, BlastAction{start + 0.1, 0.3, 0.001}).run(120);
    EXPECT_NEAR(distance(stage.centreOf(end.pieces[0]), start), gravity * (1 - friction) / std::numbers::sqrt2 * 2,
                0.05);
    EXPECT_LT(length(end.pieces[0].spin), 0.02);
}

TEST_P(Scenario, ASlabSlidesOverSeamsWithoutABump) {
    // Sizes alternate, so that no two strips of the floor merge into one box.
    for (int strip = -1; strip < 15; ++strip) {
        const int perMetre = strip % 2 == 0 ? 1 : 2;
        stage.blocks({2 * strip, 0, -3}, Int3(2, 1, 6) * perMetre, kindOf(unbreakable, 1.0 / perMetre));
    }
    stage.rubble({0, 1.25, 0}, noRotation, {6, 1, 6}, kindOf(Stone, 0.5));
    Simulation simulation(stage.level());
    SimulationState start = simulation.state();
    start.pieces.wake(0);
    start.pieces.edit(0).velocity = {15, 0, 0};
    simulation.restore(start);
    for (int frame = 0; frame < 200; ++frame) {
        simulation.step();
        const Piece& slab = simulation.state().pieces[0];
        ASSERT_NEAR(stage.centreOf(slab).y, 1.25, 0.002) << frame;
        ASSERT_LT(std::abs(slab.velocity.y) + length(slab.spin), 0.03) << frame;
    }
    EXPECT_NEAR(stage.centreOf(simulation.state().pieces[0]).x, 15 * 15 / (2 * friction * gravity), 0.05);
    EXPECT_TRUE(simulation.state().damage->empty());
}

TEST_P(Scenario, TwoBeamsCrossEdgeOnEdge) {
    // Each lies on an edge, far from any corner of the other.
    const double halfDiagonal = std::numbers::sqrt2 / 2;
    stage.rubble({0, 50, 0}, tilt(45, {1, 0, 0}), {10, 1, 1}, {unbreakable})
        .rubble({0, 53, 0}, tilt(45), {1, 1, 10}, {unbreakable});
    Simulation simulation(stage.level());
    SimulationState start = simulation.state();
    start.pieces.wake(1);
    start.pieces.edit(1).velocity = {0, -8, 0};
    simulation.restore(start);
    double closest = 3;
    for (int frame = 0; frame < 30; ++frame) {
        simulation.step();
        const PieceSet& pieces = simulation.state().pieces;
        closest = std::min(closest, pieces[1].pose.position.y - pieces[0].pose.position.y);
    }
    EXPECT_NEAR(closest, 2 * halfDiagonal, 0.02);
    const PieceSet& pieces = simulation.state().pieces;
    EXPECT_NEAR(pieces[0].velocity.y, -gravity / 2 - 4 * (1 + Tuning().restitution), 0.1);
}

TEST_P(Scenario, TwentyCubesLandInAStackAndSleep) {
    for (int i = 0; i < 20; ++i) {
        stage.blocks({0, 0.5 + 1.5 * i, 0});
    }
    const SimulationState end = stage.run(400);
    EXPECT_EQ(end.pieces.rubbleBlocks(), 20);
    end.pieces.forEach([&](PieceId id, const Piece& cube) {
        EXPECT_NEAR(stage.centreOf(cube).y, 0.5 + id, 0.02);
        EXPECT_LT(distance(stage.centreOf(cube), Vec3(0.5, 0.5 + id, 0.5)), 0.15);
    });
}

TEST_P(Scenario, TwoMetresOfCopperRestOnHalfAMetreOfPlanks) {
    stage.act(0, ThrowAction{{0, 0.25, 0}, Vec3(0), kindOf(addUnbreakable(stage.level(), Planks), 0.5)})
        .act(0, ThrowAction{{0, 1.8, 0}, Vec3(0), kindOf(Copper, 2)});
    const SimulationState end = stage.run(240);
    EXPECT_EQ(end.pieces.rubbleBlocks(), 2);
    EXPECT_LT(distance(stage.centreOf(end.pieces[0]), Vec3(0, 0.25, 0)), 0.01);
    EXPECT_LT(distance(stage.centreOf(end.pieces[1]), Vec3(0, 1.5, 0)), 0.01);
}

TEST_P(Scenario, BounceIsSlightForLongPiecesAndOnLightOnes) {
    const auto fastestRise = [](const Stage& scene, PieceId id) {
        double fastest = 0;
        scene.run(150, [&](const SimulationState& state) { fastest = std::max(fastest, state.pieces[id].velocity.y); });
        return fastest;
    };
    EXPECT_LT(fastestRise(Stage(stage).blocks({0, 20, 0}, {60, 6, 6}), 0), 1.5);
    EXPECT_LT(
        fastestRise(Stage(stage).rubble({1, 0.5, 1}, noRotation, Int3(1), {Bricks}).blocks({0, 6, 0}, Int3(2)), 1),
        1.5);
}

TEST_P(Scenario, ABallOnASlightSlopeComesToRest) {
    stage.level().terrain = slopedGround(2.5, GetParam());
    EXPECT_TRUE(stage.act(0, ThrowAction{{0, 50.5, 0}, Vec3(0), kindOf(Stone, 1, "ball")}).run(120).pieces[0].isRubble);
}

TEST_P(Scenario, AFastCubePassesThroughNothing) {
    Dice dice(3);
    const BlockKind thin = kindOf(unbreakable, 0.5);
    const MaterialId copper = addUnbreakable(stage.level(), Copper);
    for (int shot = 0; shot < 40; ++shot) {
        const Vec3 heading = normalize(Vec3(1, 0, 0) + dice.point(Box::around(Vec3(0), {0, 0.3, 0.6})));
        const Vec3 from = Vec3(0, 4, 0) - heading * dice.real(2, 6);
        const ThrowAction throwing{from, heading * 100.0, kindOf(copper, 0.5, shot % 4 == 3 ? "ball" : "cube")};
        const auto staysInFront = [&](PieceId id, Stage target, const char* what) {
            target.act(0, throwing).run(8, [&](const SimulationState& state) {
                ASSERT_LT(target.centreOf(state.pieces[id]).x, 0.05) << what << ", shot " << shot;
            });
        };
        staysInFront(0, Stage(stage).blocks({0, 0, -20}, {1, 40, 80}, thin), "wall");
        staysInFront(1, Stage(stage).rubble({0.25, 10, 0}, noRotation, {1, 40, 80}, thin), "rubble");
        staysInFront(0, Stage(stage).edit({.op = EditOp::Build, .at = {0.75, 10, 0}, .box = Vec3(1.5, 30, 40)}),
                     "wall of ground");

        const Vec3 down(heading.y, -heading.x, heading.z);
        Stage(stage)
            .act(0, ThrowAction{{0, -from.x, 0}, down * 100.0, throwing.kind})
            .run(30, [&](const SimulationState& state) { ASSERT_GT(state.pieces[0].pose.position.y, 0.2) << shot; });
    }
}

TEST_P(Scenario, APieceStruckAtFullSpeedPassesThroughNoWall) {
    stage.blocks({0, 0, -4}, {1, 16, 16}, kindOf(unbreakable, 0.5))
        .rubble({-0.6, 0.25, 0}, noRotation, Int3(1), kindOf(addUnbreakable(stage.level(), Planks), 0.5));
    stage.act(2, ThrowAction{{-1.2, 0.25, 0}, {100, 0, 0}, kindOf(unbreakable, 0.5)});
    stage.run(30, [&](const SimulationState& state) { ASSERT_LT(stage.centreOf(state.pieces[0]).x, 0); });
}

TEST_P(Scenario, NoPieceOfACrowdIsDrivenThroughAThinFloor) {
    const BlockKind small{.material = unbreakable, .side = 1};
    stage.blocks({-12, 5, -12}, {64, 1, 64}, small);
    for (const double x : {-12, 19}) {
        stage.blocks({x, 0, -12}, {1, 5, 32}, {unbreakable});
    }
    // They are one collapse by the time that the hammer comes, and some are still in the air.
    IntBox{Int3(0), {7, 5, 7}}.forEach([&](const Int3& at) {
        stage.blocks(Vec3(at.x + at.y % 2 * 0.5, 6 + 2 * at.y, at.z) * Vec3(1, 1, 1.5), {1, 1, 2}, small);
    });
    stage.blocks({-1, 90, -1}, {9, 2, 12}, {unbreakable});
    std::set<PieceId> offTheEdge;
    stage.run(330, [&](const SimulationState& state) {
        state.pieces.forEach([&](PieceId id, const Piece& piece) {
            const Vec3 at = stage.centreOf(piece);
            if (std::max(std::abs(at.x - 4), std::abs(at.z - 4)) > 15) {
                offTheEdge.insert(id);
            }
            ASSERT_TRUE(at.y > 5.25 || offTheEdge.contains(id)) << id << " in frame " << state.frame;
        });
    });
}

TEST_P(Scenario, AHalfBuriedPieceIsNotFlung) {
    for (const double depth : {0.0, 0.4, 3.0}) {
        const SimulationState end =
            Stage(stage).act(0, ThrowAction{{0, -depth, 0}}).run(450, [&](const SimulationState& state) {
                ASSERT_LT(length(state.pieces[0].velocity), 0.3);
                ASSERT_LT(state.pieces[0].pose.position.y, 0.51);
            });
        EXPECT_TRUE(end.pieces[0].isRubble);
    }
}

TEST_P(Scenario, APieceCutLooseAlongEdgesFallsStraightPastThem) {
    // Four posts touch the block along its upright edges, and a ledge lower down lies flush with one side.
    for (const Vec3& foot : {Vec3(-1, 0, -1), Vec3(1, 0, -1), Vec3(-1, 0, 1), Vec3(1, 0, 1)}) {
        stage.blocks(foot, {1, 12, 1});
    }
    stage.blocks({1, 3, 0}).blocks({0, 10, 0});
    const SimulationState end = stage.run(180);
    EXPECT_LT(distance(stage.centreOf(end.pieces[0]), Vec3(0.5)), 0.02);
    EXPECT_TRUE(end.damage->empty());
}

TEST_P(Scenario, EveryNamedShapeComesToRestOnGroundBlocksAndItself) {
    stage.blocks({-30, 0, -30}, {15, 1, 30}, kindOf(unbreakable, 2));
    for (const std::string_view name : shapeNames) {
        Stage own = stage;
        for (const double x : {-15, 15}) {
            own.rubble({x, 4, 0}, tilt(33, normalize(Vec3(1, 2, 3))), Int3(1), kindOf(Stone, 1, name));
            own.rubble({x + 0.2, 6, 0.1}, tilt(70, normalize(Vec3(3, 1, 1))), Int3(1), kindOf(Stone, 1, name));
        }
        const SimulationState end = own.run(1500);
        EXPECT_EQ(end.pieces.rubbleBlocks(), 4) << name;
        EXPECT_LT(deepestOverlap(end.pieces), 0.005) << name;
    }
}

} // namespace corbel::test
