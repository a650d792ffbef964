#include "engine/math/trigonometry.h"
#include "engine/physics/constants.h"
#include "engine/runtime/game/character_controller.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

/// A scripted player in a running simulation. Its places are without the stage's offset.
class Stroll {
public:
    Stroll(Stage stage, const Vec3& offset, const Vec3& start)
        : offset_(offset), simulation_(stage.level(), stage.actions()), ground_(stage.level().terrain),
          character_(start + offset, world()) {}

    Vec3 go(double seconds, const CharacterController::Intent& intent = {},
            const std::function<void(const Vec3&)>& watch = {}) {
        for (int frame = 0; frame < seconds * framesPerSecond; ++frame) {
            simulation_.step();
            character_.step(intent, world());
            if (watch) {
                watch(feet());
            }
        }
        return feet();
    }

    [[nodiscard]] Vec3 feet() const { return character_.feet() - offset_; }
    CharacterController& character() { return character_; }
    SolidWorld world() {
        ground_.setTerrain(simulation_.state().terrain);
        return {ground_, simulation_.state().standing, simulation_.state().pieces};
    }

private:
    Vec3 offset_;
    Simulation simulation_;
    GroundField ground_;
    CharacterController character_;
};

const Vec3 eastward(1, 0, 0);

} // namespace

class Walking : public testing::TestWithParam<double> {
protected:
    Vec3 offset{GetParam(), 0, -GetParam()};
    Stage stage{offset};

    Stroll from(const Vec3& start) { return {stage, offset, start}; }
};

TEST_P(Walking, InDeepWaterThePlayerSwimsWithItsEyesAboveAndCanClimbOut) {
    stage.level().terrain.setWater(6);
    stage.blocks({6, 0, -3}, {30, 6, 6});
    Stroll stroll = from({0, 12, 0});
    const Vec3 afloat = stroll.go(8);
    EXPECT_TRUE(stroll.character().isSwimming());
    EXPECT_NEAR(afloat.y, 6 - player::draught, 0.05);
    EXPECT_GT(afloat.y + player::eyeHeight, 6);
    const double stroke = stroll.go(1, {eastward}).x;
    EXPECT_GT(stroke, 1);
    EXPECT_LT(stroke, 4);
    CharacterController::Intent climbs{eastward};
    climbs.jumps = true;
    stroll.go(4, climbs);
    EXPECT_NEAR(stroll.go(2).y, 6, 0.01);
}

TEST_P(Walking, SpeedsAndTheJumpAreThoseOfTheRules) {
    Stroll stroll = from(Vec3(0));
    for (const auto& [flies, hurries, speed] :
         {std::tuple{false, false, 5}, {false, true, 9}, {true, false, 15}, {true, true, 60}}) {
        stroll.character().setFlying(flies);
        const double start = stroll.go(0.5, {eastward, hurries}).x;
        EXPECT_NEAR(stroll.go(1, {eastward, hurries}).x - start, speed, 1e-6);
    }
    stroll.character().setFlying(false);
    stroll.go(1);
    double highest = 0;
    stroll.go(2, {.jumps = true}, [&](const Vec3& feet) { highest = std::max(highest, feet.y); });
    EXPECT_NEAR(highest, 1.2, 0.005);
}

TEST_P(Walking, FitsThroughADoorButNotThroughLess) {
    stage.blocks({2, 0, -3}, {1, 3, 3}).blocks({2, 0, 1}, {1, 3, 3}).blocks({2, 2, 0});
    for (const double z : {0.2, 0.5, 0.8}) {
        EXPECT_GT(from({0, 0, z}).go(1.5, {eastward}).x, 5);
    }
    stage.blocks({2, 1.5, 0}, {2, 1, 2}, kindOf(Stone, 0.5));
    EXPECT_LT(from({0, 0, 0.5}).go(1.5, {eastward}).x, 2);
}

TEST_P(Walking, ClimbsStairsAndARampAtFullSpeed) {
    for (int step = 0; step < 6; ++step) {
        stage.blocks({2 + 0.5 * step, 0, 0}, {1, step + 1, 2}, kindOf(Stone, 0.5));
    }
    for (int step = 0; step < 3; ++step) {
        stage.blocks({2 + step, step, 4}, Int3(1), {.shape = kindOf(Stone, 1, "ramp").shape.mirrored(0)});
        stage.blocks({3 + step, step, 4}, {2 - step + 1, 1, 1});
    }
    stage.blocks({5, 0, 0}, {4, 3, 1}).blocks({6, 0, 4}, {3, 3, 1});
    for (const double z : {0.5, 4.5}) {
        Stroll stroll = from({0, 0, z});
        const Vec3 top = stroll.go(1.5, {eastward});
        EXPECT_NEAR(top.y, 3, 1e-3);
        EXPECT_GT(top.x, 7.1);
        stroll.go(1.5, {-eastward}, [&](const Vec3&) { EXPECT_TRUE(stroll.character().isOnFloor()); });
    }
}

TEST_P(Walking, AOneMetreWallTakesAJump) {
    stage.blocks({2, 0, -2}, {30, 1, 4});
    Stroll stroll = from(Vec3(0));
    EXPECT_LT(distance(stroll.go(2, {eastward, true}), Vec3(1.7, 0, 0)), 0.01);
    stroll.go(0.2, {eastward, false, true});
    EXPECT_NEAR(stroll.go(2, {eastward}).y, 1, 1e-3);
}

TEST_P(Walking, GlidesAlongAWallAndOverSeams) {
    Dice dice(3);
    for (int x = 0; x < 60; x += 2) {
        for (const Vec3& at : {Vec3(x, 0, 0), Vec3(x, 2, 2)}) {
            const int count = 1 << dice.whole(0, 2);
            stage.blocks(at, Int3(count), kindOf(dice.whole(0, 5), 2.0 / count));
        }
        stage.blocks({x, 0, 2}, Int3(2));
    }
    Stroll stroll = from({1, 2, 1});
    const Vec3 heading = normalize(Vec3(1, 0, 0.6));
    double last = stroll.go(1, {heading}).x;
    stroll.go(10, {heading}, [&](const Vec3& feet) {
        ASSERT_NEAR(feet.x - std::exchange(last, feet.x), 5 * heading.x * frameTime, 1e-3);
        ASSERT_LT(distance(feet, Vec3(feet.x, 2, 1.7)), 1e-3);
    });
}

TEST_P(Walking, BumpsItsHeadOnALowCeiling) {
    stage.blocks({-3, 0, 2}, {30, 3, 1}).blocks({-3, 2, -1}, {30, 1, 3});
    double highest = 0;
    const Vec3 end =
        from(Vec3(0)).go(3, {eastward, false, true}, [&](const Vec3& feet) { highest = std::max(highest, feet.y); });
    EXPECT_NEAR(highest, 0.2, 1e-3);
    EXPECT_GT(end.x, 14);
}

TEST_P(Walking, StandsOnTiltedRubble) {
    const double tilt = 0.5;
    const Vec3 centre(6, 1.4, 0);
    stage.rubble(centre, rotationBy({0, 0, tilt}), {8, 1, 4});
    Stroll stroll = from(Vec3(0));
    for (int frame = 0; frame < 90; ++frame) {
        stroll.character().step({frame < 75 ? eastward : Vec3(0)}, stroll.world());
    }
    EXPECT_TRUE(stroll.character().isOnFloor());
    EXPECT_NEAR(stroll.feet().x, 6.25, 0.1);
    EXPECT_NEAR(stroll.feet().y, centre.y + (stroll.feet().x - centre.x) * std::tan(tilt) + 0.5 / std::cos(tilt), 0.15);
}

TEST_P(Walking, ClimbsGroundOfUpTo50Degrees) {
    stage.edit({EditOp::Dig, Vec3(0), 30});
    Stroll stroll = from({0, -29.5, 0});
    // In a bowl, the slope at a place is its angle from the bottom.
    EXPECT_NEAR(glm::degrees(std::asin(stroll.go(10, {eastward}).x / 30)), 50, 2.5);
    EXPECT_LT(glm::degrees(std::asin(stroll.go(10, {eastward, true, true}).x / 30)), 56);
}

TEST_P(Walking, FallsIntoAHoleDugUnderfoot) {
    stage.act(30, TerrainEdit{EditOp::Dig, Vec3(0), 3});
    Stroll stroll = from(Vec3(0));
    EXPECT_NEAR(stroll.go(0.4).y, 0, 1e-3);
    EXPECT_NEAR(stroll.go(2).y, -3, 0.15);
}

TEST_P(Walking, IsNeverTrappedByAFallingSlab) {
    stage.blocks({-4, 6, -4}, {8, 1, 8});
    for (const double x : {0.0, 3.5}) {
        Stroll stroll = from({x, 0, 0});
        const Vec3 feet = stroll.go(4, {}, [](const Vec3& at) { EXPECT_GT(at.y, -0.01); });
        EXPECT_TRUE(x == 0 ? std::abs(feet.y - 1) < 0.02 : feet.x > 4.1) << feet.x << " " << feet.y;
        EXPECT_GT(stroll.go(2, {eastward}).x, feet.x + 9);
    }
}

TEST_P(Walking, StartsAtTheNearestFreePlaceAndReturnsThereFromOutsideTheWorld) {
    stage.blocks({-1, 0, -5}, {9, 9, 9});
    Stroll stroll = from(Vec3(0));
    EXPECT_LT(distance(stroll.feet(), Vec3(-1.3, 0, 0)), 0.05);
    EXPECT_LT(distance(from({-20, -150, 0}).feet(), Vec3(-20, 0, 0)), 0.1);
    stroll.character().setFlying(true);
    stroll.go(4.5, {-upward, true});
    EXPECT_LT(distance(stroll.go(1), Vec3(-1.3, 0, 0)), 0.05);
}

TEST_P(Walking, RunsTenKilometresOfHillsWithoutFallingThrough) {
    stage.level().terrain = Terrain({GeneratorKind::Hills, 7});
    Stroll stroll = from({0, stage.level().terrain.generator().column(offset.x, offset.z).height + 1, 0});
    Dice dice(1);
    Vec3 heading(-0.6, 0, 0.8);
    double travelled = 0;
    for (int second = 0; second < 3000 && travelled < 10'000 && !HasFailure(); ++second) {
        const Vec3 start = stroll.feet();
        const Vec3 end = stroll.go(1, {heading, true, second % 7 == 0}, [&](const Vec3& feet) {
            ASSERT_GT(stroll.world().ground.distanceAt(feet + offset + upward * 0.6).distance, 0);
        });
        travelled += distance(start, end);
        // A cliff turns it aside.
        heading = distance(start, end) < 6 ? normalize(dice.direction() * Vec3(1, 0, 1)) : heading;
    }
    EXPECT_GE(travelled, 10'000);
}

TEST_P(Walking, NeverEndsUpInsideAnyBlock) {
    forSeeds(10, [&](Dice& dice) {
        stage.level().blocks = dice.blocks(IntBox{{-12, 0, -12}, {12, 5, 12}}.moved(cellAt(offset)), 90, 0.6);
        Stroll stroll = from({0, 4, 0});
        for (int leg = 0; leg < 30; ++leg) {
            const CharacterController::Intent intent{
                normalize((dice.direction() - stroll.feet() / 6.0) * Vec3(1, 0, 1)), dice.chance(0.5),
                dice.chance(0.3)};
            for (int frame = 0; frame < 30; ++frame) {
                const Vec3 before = stroll.feet();
                stroll.character().step(intent, stroll.world());
                ASSERT_LT(distance(before, stroll.feet()), 0.8);
                const Vec3 chest = stroll.character().feet() + upward * 1.2 + dice.direction() * 0.2;
                const std::optional<Block> block = stage.level().blocks.at(cellAt(chest));
                ASSERT_FALSE(
                    block &&
                    ShapeForm(block->kind.shape).contains((chest - block->centre()) * 2.0 / block->kind.size()));
            }
        }
    });
}

INSTANTIATE_TEST_SUITE_P(AtHomeAndFarOut, Walking, testing::Values(0.0, 15'000.0));

} // namespace corbel::test
