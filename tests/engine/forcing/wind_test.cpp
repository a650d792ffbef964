#include "engine/simulation/runs/sway_peaks.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

constexpr double pressureFactor = 0.5 * 1.225 * 1.2;

/// A loose wall of planks across x, under this share of the wind that overturns it.
bool wallStands(int height, double share, const std::function<void(Stage&)>& furnish = {}) {
    Stage stage;
    stage.loose({0, 0, -4}, {1, 2 * height, 16}, kindOf(Planks, 0.5));
    if (furnish) {
        furnish(stage);
    }
    const double limit = std::sqrt(600 * gravity * 0.25 / height / pressureFactor);
    const SimulationState end = stage.act(60, WindAction{{share * limit, 0, 0}, 8}).run(700);
    bool stands = false;
    end.pieces.forEach([&](PieceId, const Piece& piece) {
        stands = stands || (piece.shape->typicalKind().material == Planks && piece.bounds().max.y > height - 0.2);
    });
    return stands;
}

} // namespace

TEST(Wind, OverturnsAWallWhereStaticsSays) {
    for (int height = 4; height <= 9; ++height) {
        EXPECT_TRUE(wallStands(height, 0.92)) << height;
        EXPECT_FALSE(wallStands(height, 1.1)) << height;
    }
}

TEST(Wind, IsKeptOffOnlyByWhatIsLargeAndCloseUpwind) {
    EXPECT_TRUE(wallStands(6, 1.3, [](Stage& stage) { stage.blocks({-3, 0, -10}, {1, 12, 20}); }));
    EXPECT_TRUE(wallStands(6, 1.3, [](Stage& stage) { stage.loose({-6, 0, -10}, {3, 10, 20}); }));
    EXPECT_FALSE(wallStands(6, 1.3, [](Stage& stage) { stage.blocks({-60, 0, -10}, {1, 12, 20}); }));
    EXPECT_FALSE(wallStands(6, 1.3, [](Stage& stage) { stage.blocks({-8, 0, 0}, {1, 12, 1}); }));
    EXPECT_FALSE(wallStands(6, 1.3, [](Stage& stage) { stage.blocks({9, 0, -10}, {1, 12, 20}); }));
}

TEST(Wind, ReachesAWallOnceItsShelterIsGone) {
    EXPECT_FALSE(wallStands(6, 1.3, [](Stage& stage) {
        stage.blocks({-3, 0, -10}, {1, 12, 20}).act(200, BreakAction{{-3, 0, -10}, Vec3(-2, 12, 10)});
    }));
}

TEST(Wind, BendsAndCracksAStandingWallAsBeamTheorySays) {
    const MaterialPhysics& plaster = builtInMaterial(Plaster).physics;
    for (int height = 6; height <= 12; height += 2) {
        const double cracking =
            (plaster.tension * 1e6 + plaster.density * gravity * height) * 0.25 / (3 * height * height);
        for (const double share : {0.9, 1.1}) {
            Stage stage;
            stage.blocks(Vec3(0), {1, 2 * height, 6}, kindOf(Plaster, 0.5));
            stage.act(0, WindAction{{std::sqrt(share * cracking / pressureFactor), 0, 0}, 1});
            SwayPeaks peaks;
            const SimulationState end = stage.run(50, [&](const SimulationState& state) { peaks.watch(state); });
            EXPECT_EQ(eventsOf(end, EventType::Cracked).empty(), share < 1) << height;
            const double tip = share * cracking * std::pow(height, 4) / (8 * plaster.stiffness * 1e9 * 0.125 / 12);
            EXPECT_NEAR(peaks.of(0)->sway / tip, 1, 0.03);
        }
    }
}

TEST(Wind, PressesOnTheOutlineOfWhatFliesAndNeverTakesItPastItsOwnSpeed) {
    forSeeds(8, [](Dice& dice) {
        const Vec3 way = normalize(dice.direction() * Vec3(1, 0, 1));
        const bool isBall = dice.chance(0.5);
        const BlockKind kind = kindOf(Planks, 1, isBall ? "ball" : "cube");
        Stage stage;
        stage.act(0, ThrowAction{{0, 900, 0}, Vec3(0), kind}).act(0, WindAction{way * 100.0, 20});
        const double area = isBall ? 0.785 : std::abs(way.x) + std::abs(way.z);
        const double gain = pressureFactor * 1e4 * area / massOf(kind, stage.level().materials) * frameTime;
        EXPECT_NEAR(dot(stage.run(1).pieces[0].velocity, way) / gain, 1, 0.02);

        Material foam = builtInMaterial(Thatch);
        foam.physics.density = 1;
        Stage light;
        light.act(0, ThrowAction{{0, 900, 0}, Vec3(0), kindOf(light.level().materials.add(foam), 0.5)});
        light.act(0, WindAction{way * 100.0, 20}).run(120, [&](const SimulationState& state) {
            EXPECT_TRUE(state.frame == 0 || dot(state.pieces[0].velocity, way) < 101);
        });
    });
}

TEST(Wind, GustsKeepItsMeanAndStayWithinAHalf) {
    const WindAction wind{{0, 0, 20}, 600, 1};
    double sum = 0;
    double strongest = 0;
    for (int frame = 0; frame < wind.frames(); ++frame) {
        sum += wind.speedAt(frame * frameTime);
        strongest = std::max(strongest, std::abs(wind.speedAt(frame * frameTime) - 20));
    }
    EXPECT_NEAR(sum / wind.frames(), 20, 0.6);
    EXPECT_NEAR(strongest, 9.5, 0.5);
}

} // namespace corbel::test
