#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/simulation/keeping/kept_result.h"
#include "engine/simulation/state/gear_figures.h"
#include "engine/simulation/stepping/history.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

using Use = GearAction::Use;

TEST(Gear, ABlockTakesAsManyBlowsAsItsToughnessSays) {
    for (const auto& [material, blows] : {std::pair{Planks, 1}, {Bricks, 3}, {Concrete, 6}}) {
        Stage stage;
        stage.blocks({0, 0, 0}, Int3(1), {material});
        for (int blow = 0; blow < 8; ++blow) {
            stage.act(blow, GearAction{Use::Hammer, {1.05, 0.5, 0.5}, {-1, 0, 0}});
        }
        const SimulationState end = stage.run(10);
        EXPECT_EQ(eventsOf(end, EventType::Broken).at(0).frame, blows - 1);
        EXPECT_EQ(eventsOf(end, EventType::Missed).size(), 8 - blows);
    }
}

TEST(Gear, TheTorchCutsThinMetalStandingOrLooseAndNothingElse) {
    for (const MaterialId material : {Steel, Copper, Concrete, Planks, ReinforcedConcrete}) {
        for (const double size : {0.5, 1.0}) {
            Stage stage;
            stage.blocks({0, 0, 0}, {2, 1, 1}, kindOf(material, size))
                .loose({10, 0, 0}, {2, 1, 1}, kindOf(material, size));
            stage.act(5, GearAction{Use::Cut, {0.2, 0.2, 0}}).act(5, GearAction{Use::Cut, {10.2, 0.2, 0}});
            const bool cuts = (material == Steel || material == Copper) && size == 0.5;
            const SimulationState end = stage.run(10);
            EXPECT_EQ(end.broken, cuts ? 2 : 0);
            EXPECT_EQ(eventsOf(end, EventType::Missed).size(), cuts ? 0 : 2);
        }
    }
}

TEST(Gear, APropCarriesACeilingOfAnyFrameAtAnyHeight) {
    for (int step = 0; step < 10; ++step) {
        const std::string text =
            fmt::format(R"({{"format": "corbel-level", "version": 3, "rules": "classic", "buildings": [
            {{"at": [0, {}, 0], "yaw": {}, "blocks": [{{"at": [-2, 0, -2], "count": [4, 1, 4], "material": "stone"}}]}}]}})",
                        3 + 0.05 * step, 9 * step + 5);
        Simulation simulation(parseLevel(text, "slab").value().level, {{0, GearAction{Use::Prop, {0.25, 1, 0.25}}}});
        simulation.step();
        EXPECT_EQ(simulation.state().pieces.fallingBlocks(), 0) << step;
    }
}

TEST(Gear, StuckChargesWaitToBeFiredKeepTheirDelaysAndRideTheirBlocks) {
    Stage stage;
    stage.blocks({0, 0, 0}).blocks({20, 30, 0});
    stage.act(0, GearAction{Use::Stick, {0.5, 1, 0.5}})
        .act(0, GearAction{.use = Use::Stick, .at = {20.5, 31, 0.5}, .delay = 0.5});
    stage.act(30, DetonateAction{"stuck"});
    const std::vector<Event> blasts = eventsOf(stage.run(90), EventType::Detonated);
    ASSERT_EQ(blasts.size(), 2);
    EXPECT_EQ(blasts[0].frame, 30);
    EXPECT_EQ(blasts[1].frame, 60);
    EXPECT_NEAR(blasts[1].at.y, 31 - gravity / 2, 0.01);
}

TEST(Gear, AShotFliesOnItsParabola) {
    Stage stage;
    stage.act(0, GearAction{Use::Launch, {0, 10, 0}, {4, 3, 0}});
    const Vec3 at = stage.run(60).pieces[0].pose.position;
    EXPECT_LT(distance(at, Vec3(48, 10 + 36 - gravity / 2, 0)), 0.01);
}

/// A pier cracks where the winch's moment over its section modulus passes the limit, less its own weight.
TEST(Gear, AWinchTopplesAPierOnlyFromAsHighAsItsMomentNeeds) {
    constexpr double side = 2;
    constexpr double height = 20;
    const MaterialPhysics& bricks = builtInMaterial(Bricks).physics;
    const double stress = 1e6 * bricks.tensionLimit() + bricks.density * gravity * height;
    const double needed = stress * side * side * side / 6 / gear::winchForce;
    for (const double share : {0.75, 1.3}) {
        Stage stage;
        stage.blocks({0, 0, 0}, {2, 20, 2}, {Bricks});
        stage.act(0, GearAction{.use = Use::Winch, .at = {side, share * needed, 1}, .to = {500, share * needed, 1}});
        const SimulationState end = stage.run(900);
        EXPECT_EQ(end.pieces.rubbleBlocks() + end.pieces.fallingBlocks() > 40, share > 1) << share;
        end.pieces.forEach([](PieceId, const Piece& piece) { EXPECT_GT(piece.pose.position.x, -1); });
    }
}

TEST(Gear, AWreckingBallArrivesWithTheSpeedOfItsDropAndIsTakenAway) {
    Stage stage;
    const Vec3 target(0, 5, 0);
    stage.act(0, GearAction{Use::Swing, target, {0, 0, -1}});
    std::pair<double, Vec3> nearest(100, Vec3(0));
    const SimulationState end = stage.run(gear::swingFrames + 2, [&](const SimulationState& state) {
        if (state.frame > 0 && state.frame < 150 && distance(state.pieces[0].pose.position, target) < nearest.first) {
            nearest = {distance(state.pieces[0].pose.position, target), state.pieces[0].velocity};
        }
    });
    EXPECT_LT(nearest.first, 0.15);
    EXPECT_NEAR(-nearest.second.z / std::sqrt(2 * gravity * gear::swingDrop), 1, 0.02);
    EXPECT_EQ(end.pieces.fallingBlocks() + end.lost, 0);
    EXPECT_TRUE(end.isAtRest());
}

TEST(Gear, APropAndAPlankReachFromOneBearingToTheOther) {
    Stage stage;
    stage.blocks({0, 0, 0}, {1, 4, 1}).blocks({1, 3, 0}, {3, 1, 1}, {Planks}).blocks({0, 0, 5}, {1, 3, 1});
    stage.act(0, GearAction{Use::Prop, {3.25, 1.25, 0.25}})
        .act(1, GearAction{Use::Plank, {0.25, 2.25, 1.25}, {0.2, -0.9, 0.4}});
    stage.act(2, GearAction{Use::Prop, {9, 0.25, 9}});
    const SimulationState end = stage.run(5);
    const auto boundsOf = [&](MaterialId material) {
        return end.standing.ofKinds([&](const BlockKind& kind) { return kind.side == 1 && kind.material == material; })
            .bounds();
    };
    EXPECT_EQ(boundsOf(Logs), (Box{{3, 0, 0}, {3.5, 3, 0.5}}));
    EXPECT_EQ(boundsOf(Planks), (Box{{0, 2, 1}, {0.5, 2.5, 5}}));
    EXPECT_EQ(end.placedBuildings, 2);
    EXPECT_EQ(eventsOf(end, EventType::Missed).size(), 1);
}

TEST(Gear, TheHandCarriesAndThrowsWhatIsLightEnough) {
    Stage stage;
    stage.loose({0, 0, 0}, Int3(1), kindOf(Planks, 0.5)).loose({5, 0, 0});
    stage.act(0, GearAction{Use::Grab, {5.5, 1, 0.5}}).act(1, GearAction{Use::Grab, {0.25, 0.5, 0.25}});
    stage.act(2, GearAction{Use::Carry, {1, 2, 1}}).act(90, GearAction{Use::Release, {1, 2, 1}, {0, 0, -1}});
    EXPECT_LT(distance(stage.run(90).pieces[0].pose.position, Vec3(1, 2, 1)), 0.02);
    const SimulationState end = stage.run(120);
    EXPECT_NEAR(end.pieces[0].pose.position.z, 1 - gear::tossSpeed / 2, 0.02);
    EXPECT_EQ(eventsOf(end, EventType::Missed).size(), 1);
}

/// A cantilever of thatch breaks where `6 M / depth³` passes its limit.
TEST(Gear, ThePlayersWeightBreaksWhatOnlyJustCarriesItself) {
    constexpr double length = 4;
    const MaterialPhysics& thatch = builtInMaterial(Thatch).physics;
    const double spareMoment =
        1e6 * thatch.tensionLimit() * 0.125 / 6 - thatch.density * gravity * 0.25 * length * length / 2;
    const double furthest = spareMoment / (gear::playerMass * gravity);
    for (const double share : {0.6, 1.5}) {
        Stage stage;
        stage.blocks({-1, 0, 0}, {1, 4, 1}).blocks({0, 3, 0}, {8, 1, 1}, kindOf(Thatch, 0.5));
        stage.act(5, GearAction{Use::Stand, {share * furthest, 3.48, 0.25}});
        EXPECT_EQ(stage.run(60).standing.size() < 12, share > 1) << share;
    }
}

TEST(Gear, ThePlayersWeightTipsALoosePlank) {
    for (const double x : {0.25, 2.9}) {
        Stage stage;
        stage.blocks({0, 0, 0}, {1, 2, 1}, kindOf(Stone, 0.5)).loose({-2.5, 1, 0}, {11, 1, 1}, kindOf(Thatch, 0.5));
        stage.act(60, GearAction{Use::Stand, {x, 1.48, 0.25}});
        EXPECT_EQ(std::abs(stage.run(240).pieces[0].pose.rotation.z) > 0.1, x > 1) << x;
    }
}

TEST(Gear, APlayersBallRestsWithinSecondsUnderEveryRules) {
    for (const Rules rules : {Rules::Classic, Rules::Physical}) {
        Stage stage;
        stage.level().rules = rules;
        stage.act(0, ThrowAction{{0, 1.5, 0}, {25, 0, 0}, kindOf(Copper, 1, "ball")});
        EXPECT_TRUE(stage.run(6 * framesPerSecond).isAtRest());
    }
}

GearAction randomUse(Dice& dice) {
    GearAction action{static_cast<Use>(dice.whole(0, std::ssize(GearAction::useNames) - 1)),
                      dice.point({Vec3(0), Vec3(4, 5, 4)})};
    action.direction = action.needsDirection() || action.use == Use::Release ? dice.direction() : Vec3(0);
    action.to = action.use == Use::Winch ? dice.point({Vec3(-20, 0, -20), Vec3(20, 1, 20)}) : Vec3(0);
    action.delay = action.use == Use::Stick ? dice.real(0, 0.5) : 0;
    return action;
}

TEST(Gear, AnyGameRewindsAndSurvivesItsFile) {
    forSeeds(12, [](Dice& dice) {
        Stage stage;
        stage.blocks({0, 0, 0}, {4, 4, 1}, {Bricks})
            .blocks({0, 3, 1}, {4, 1, 3}, {Planks})
            .loose({1, 0, 2}, {2, 1, 1}, kindOf(Planks, 0.5));
        for (int frame = 0; frame < 100; frame += 4) {
            stage.act(frame, frame % 40 == 36 ? Action::Operation(DetonateAction{"stuck"}) : randomUse(dice));
        }
        stage.level().scenarios.edit().push_back({"game", 150, stage.actions()});
        const Level reopened = parseLevel(levelText(stage.level()), "game").value().level;
        ASSERT_EQ(reopened.scenarios->front().actions, stage.actions());
        History history(reopened, stage.actions());
        history.seek(150);
        history.seek(dice.whole(1, 100));
        while (history.state().frame < 150) {
            history.step();
        }
        EXPECT_EQ(history.state().hash(), stage.run(150).hash());
        EXPECT_TRUE(parseLevel(levelText(keepResult(reopened, history.state())), "kept"));
    });
}

} // namespace
} // namespace corbel::test
