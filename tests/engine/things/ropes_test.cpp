#include "engine/runtime/embedding/embedded_run.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

/// A hook at (0.25, 20.25, 0.25), and a peg of half a metre whose top is `depth` under it.
Stage hookAndPeg(double depth, double aside) {
    Stage stage;
    const BlockKind rigid = kindOf(addUnbreakable(stage.level()), 0.5);
    stage.blocks({-0.5, 0, -3}, {2, 41, 1}, rigid).blocks({0, 20, -2.5}, {1, 1, 6}, rigid);
    stage.blocks({-0.5, 19.5 - depth, -2.5}, {1, 1, 8}, rigid);
    const Vec3 centre(0.25 + aside, 14.25, 0.25);
    return stage.loose(centre - 0.25, Int3(1), kindOf(Stone, 0.5)).link({.ends = {Vec3(0.25, 20.25, 0.25), centre}});
}

/// Two slack ropes between two posts, and a slab over them.
Stage sling(double ropeLength, double drop, std::optional<double> strength = {}) {
    Stage stage;
    const BlockKind rigid = kindOf(addUnbreakable(stage.level()), 0.5);
    for (const double z : {-0.75, 0.75}) {
        stage.blocks({-4, 0, z - 0.25}, {1, 20, 1}, rigid).blocks({3.5, 0, z - 0.25}, {1, 20, 1}, rigid);
        stage.link({.ends = {Vec3(-3.75, 9.75, z), Vec3(3.75, 9.75, z)}, .length = ropeLength, .strength = strength});
    }
    return stage.loose({-0.5, 10 + drop, -1.5}, {2, 1, 6}, kindOf(Planks, 0.5));
}

} // namespace

TEST(Ropes, GalileosPendulumBendsAtThePegRisesAsHighAndComesOffAgain) {
    for (const auto& [depth, aside] : {std::pair{2.0, 2.0}, {3.0, 2.5}, {3.5, 3.0}, {2.5, 4.0}}) {
        SCOPED_TRACE(fmt::format("{} {}", depth, aside));
        const Vec3 edge(0, 19.5 - depth, 0.25);
        const double below = std::hypot(aside, 6) - distance(edge, Vec3(0.25, 20.25, 0.25));
        Vec3 furthest(0);
        bool hasComeOff = false;
        hookAndPeg(depth, aside).run(240, [&](const SimulationState& state) {
            const Vec3 at = state.pieces[0].pose.position;
            furthest = at.x < furthest.x ? at : furthest;
            hasComeOff = hasComeOff || (furthest.x < 0 && at.x > 1 && state.things.links[0].bends.empty());
        });
        EXPECT_NEAR(distance(furthest, edge), below, 0.05);
        // The air takes 6% of its energy each second.
        const double swing = std::hypot(aside, 6) - 6;
        EXPECT_NEAR(furthest.y, 14.25 - 0.12 * swing, 0.1 * swing);
        EXPECT_TRUE(hasComeOff);
    }
}

TEST(Ropes, TwoOfThemCatchASlabAndCarryItsWeight) {
    for (const auto& [ropeLength, drop] : {std::pair{8.0, 0.0}, {9.0, 1.0}, {11.0, 0.5}, {8.5, 6.0}}) {
        SCOPED_TRACE(fmt::format("{} {}", ropeLength, drop));
        const SimulationState state = sling(ropeLength, drop).run(900);
        const double leg = (ropeLength - 1) / 2;
        const double sag = std::sqrt(leg * leg - 3.25 * 3.25);
        EXPECT_NEAR(state.pieces[0].pose.position.y, 9.75 - sag + 0.25, 0.06);
        const double tension = state.pieces[0].shape->mass * gravity / (4 * sag / leg);
        EXPECT_NEAR(state.things.links[0].force + state.things.links[1].force, 2 * tension, 0.06 * tension);
        EXPECT_TRUE(state.pieces[0].isRubble);
    }
}

TEST(Ropes, SnapshotsKeepTheirBends) {
    Stage stage = sling(9, 1);
    EmbeddedRun straight(stage.level(), {}, 0);
    EmbeddedRun relayed(stage.level(), {}, 0);
    for (int frame = 0; frame < 120; ++frame) {
        ASSERT_TRUE(relayed.restore(straight.snapshot()));
        straight.step();
        relayed.step();
        ASSERT_EQ(relayed.state().hash(), straight.state().hash()) << frame;
    }
    EXPECT_EQ(relayed.state().things.links[0].bends.size(), 2);
}

TEST(Ropes, WhatLiesOnThemFallsWhenTheySnapOrLoseAPost) {
    EXPECT_LT(sling(9, 1, 2'000).run(240).pieces[0].pose.position.y, 1);
    Stage stage = sling(9, 0);
    stage.act(600, BreakAction{{3.75, 9.75, -0.75}}).act(600, BreakAction{{3.75, 9.75, 0.75}});
    EXPECT_GT(stage.run(599).pieces[0].pose.position.y, 7);
    stage.run(840).pieces.forEach([](PieceId, const Piece& piece) { EXPECT_LT(piece.pose.position.y, 2); });
}

} // namespace corbel::test
