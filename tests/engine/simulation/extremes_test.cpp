#include "engine/simulation/stepping/simulation.h"
#include "tests/support/property.h"

namespace corbel::test {
namespace {

MaterialId addOfDensity(Level& level, double density, bool isUnbreakable) {
    Material material = builtInMaterial(Steel);
    material.name = "of " + std::to_string(density);
    material.physics.density = density;
    material.physics.isUnbreakable = isUnbreakable;
    return level.materials.add(material);
}

void expectFiniteAndAboveGround(const SimulationState& state) {
    state.pieces.forEach([&](PieceId id, const Piece& piece) {
        ASSERT_TRUE(std::isfinite(piece.topSpeed() + length(piece.pose.position) + piece.pose.rotation.w)) << id;
        ASSERT_GT(piece.pose.position.y, -0.25) << id << " in frame " << state.frame;
    });
}

} // namespace

TEST(Extremes, TheFastestThrowOfAnyWeightDoesNotTunnelThroughAThinWallThatHolds) {
    forSeeds(seedsFor(24), [](Dice& dice) {
        Stage stage;
        const BlockKind rigid = kindOf(addUnbreakable(stage.level()), 0.5);
        stage.blocks({-20, 0, 0}, {80, 40, 1}, rigid);
        // What it drives before it must not get through either.
        if (dice.chance(0.5)) {
            stage.loose({-3, 0, dice.whole(1, 2)}, {12, 16, 1}, kindOf(dice.chance(0.5) ? Bricks : Planks, 0.5));
        }
        const MaterialId material =
            addOfDensity(stage.level(), dice.chance(0.7) ? limits::maxDensity : limits::minDensity, dice.chance(0.5));
        const Vec3 way = normalize(Vec3(dice.real(-0.2, 0.2), dice.real(-0.2, 0.2), -1));
        stage.act(0, ThrowAction{dice.point({{-1, 3, 6}, {1, 5, 8}}), way * limits::speed,
                                 kindOf(material, std::array{0.5, 1.0, 2.0}[dice.whole(0, 2)],
                                        dice.chance(0.5) ? "ball" : "cube")});
        stage.run(20, [](const SimulationState& state) {
            expectFiniteAndAboveGround(state);
            state.pieces.forEach([&](PieceId id, const Piece& piece) {
                const Vec3& at = piece.pose.position;
                ASSERT_TRUE(at.z > 0.25 || std::abs(at.x) > 19 || at.y > 19) << id << " in frame " << state.frame;
            });
        });
    });
}

TEST(Extremes, TheHeaviestMaterialThrownDownOnAHouseStaysAboveTheGround) {
    forSeeds(seedsFor(6), [](Dice& dice) {
        Stage stage = felledTower(7, 2);
        const MaterialId material = addOfDensity(stage.level(), limits::maxDensity, true);
        stage.act(0, ThrowAction{dice.point({{0, 14, 0}, {7, 16, 7}}), upward * -limits::speed, kindOf(material, 2)});
        stage.run(150, expectFiniteAndAboveGround);
    });
}

TEST(Extremes, TheLargestBlastLeavesFiniteNumbers) {
    for (const double strength : {80.0, 1e4, limits::maxFigure}) {
        for (const double range : {0, 120, 240}) {
            Stage stage = felledTower(9, 4);
            stage.loose({12, 0, 0}, Int3(3), {addOfDensity(stage.level(), limits::minDensity, true)});
            const SimulationState end =
                stage.act(1, BlastAction{{range, 2, 4}, limits::radius, strength}).run(60, expectFiniteAndAboveGround);
            EXPECT_TRUE(strength < 1e4 || end.standing.empty()) << strength << " at " << range;
        }
    }
}

} // namespace corbel::test
