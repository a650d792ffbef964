#include "engine/math/trigonometry.h"
#include "tests/support/property.h"

#include "engine/simulation/charges/blast.h"
#include <numbers>

namespace corbel::test {
namespace {

/// Each law tries this many levels, times CORBEL_LAW_SEEDS if that is set.
int seedsFor(int quick) {
    const char* factor = std::getenv("CORBEL_LAW_SEEDS");
    return quick * (factor != nullptr ? std::stoi(factor) : 1);
}

/// A copper ball and a wall half a metre thick. Half of the shots are aimed at a seam.
struct Shot {
    explicit Shot(Dice& dice)
        : wall(std::array{Plaster, Bricks, Stone}[dice.whole(0, 2)]), ball(kindOf(Copper, dice.whole(1, 2), "ball")),
          axis(2 * dice.whole(0, 1)), aim(dice.point({{-2, 3, -2}, {2, 6, 2}})) {
        aim = dice.chance(0.5) ? round(aim) : aim;
        aim[axis] = dice.real(2, 4);
    }

    [[nodiscard]] double speedBehind(double speed) const {
        Stage stage;
        stage.blocks(Vec3(axisStep(2 - axis, -8)), Int3(1, 20, 1) + axisStep(2 - axis, 31), kindOf(wall, 0.5));
        double behind = 0;
        stage.act(0, ThrowAction{aim, Vec3(axisStep(axis)) * -speed, ball}).run(50, [&](const SimulationState& state) {
            if (behind == 0 && state.pieces[0].pose.position[axis] < -1.5) {
                behind = -state.pieces[0].velocity[axis];
            }
        });
        return behind;
    }

    MaterialId wall;
    BlockKind ball;
    int axis;
    Vec3 aim;
};

} // namespace

TEST(Laws, ABallLeavesAWallWithTheSpeedThatMomentumAndWorkAllow) {
    forSeeds(seedsFor(30), [](Dice& dice) {
        const Shot shot(dice);
        const double speed = dice.real(30, 100);
        const MaterialPhysics& wall = builtInMaterial(shot.wall).physics;
        const double mass = massOf(shot.ball, {});
        const double radius = shot.ball.size() / 2;
        const auto afterSweeping = [&](double disc) {
            return speed * mass / (mass + wall.density * std::numbers::pi * disc * disc / 2);
        };
        // The plug is at least the ball's own section, and at most a block wider all round.
        const double widest = afterSweeping(radius + 0.5);
        const double work = 1e6 * wall.tension * std::numbers::pi * (radius + 0.5) * 0.1;
        const double behind = shot.speedBehind(speed);
        EXPECT_LE(behind, afterSweeping(radius));
        EXPECT_GE(behind * behind, widest * widest - 2 * work / mass);
    });
}

TEST(Laws, AFasterBallDoesNotComeOutSlower) {
    forSeeds(seedsFor(6), [](Dice& dice) {
        const Shot shot(dice);
        double fastest = 0;
        for (int step = 0; step < 12; ++step) {
            const double speed = 10 + 7 * step + dice.real(0, 4);
            const double behind = shot.speedBehind(speed);
            EXPECT_GT(behind, fastest - 0.1 * speed) << speed;
            fastest = std::max(fastest, behind);
        }
        EXPECT_GT(fastest, 40);
    });
}

TEST(Laws, ABlastInASolidBreaksTheSameBallInBlocksOfAnySize) {
    forSeeds(seedsFor(5), [](Dice& dice) {
        const BlastAction blast{dice.point({Vec3(7), Vec3(9)}), dice.real(5, 7), dice.real(200, 400)};
        const double radius = blast.radius * (1 - builtInMaterial(Stone).physics.strength / blast.strength);
        for (const double size : {0.5, 1.0, 2.0}) {
            Stage stage;
            stage.blocks(Vec3(0), Int3(floorToInt(16 / size)), kindOf(Stone, size));
            SimulationState state = startingState(stage.level());
            StepContext context(stage.level());
            Demolition demolition(state, context);
            applyBlast(blast, {}, demolition);
            const double hole = 16 * 16 * 16 - static_cast<double>(state.standing.size()) * size * size * size;
            EXPECT_NEAR(hole / (4 * std::numbers::pi / 3 * radius * radius * radius), 1, 0.15 * size) << size;
        }
    });
}

TEST(Laws, AWallSheltersWhatIsBehindItOnlyIfItHolds) {
    forSeeds(seedsFor(10), [](Dice& dice) {
        // Some go off on the wall's very face.
        Vec3 at = dice.point({{-2, 1, -2}, {2, 3, 1}});
        at.z = dice.chance(0.3) ? -2 : at.z;
        const BlastAction blast{at, dice.real(9, 12), dice.real(150, 400)};
        for (const bool holds : {true, false}) {
            Stage stage;
            const MaterialId wall = holds ? addUnbreakable(stage.level()) : MaterialId{Plaster};
            stage.blocks({-12, 0, -3}, {24, 12, 1}, {wall}).blocks({-1, 0, -5}, {4, 4, 1}, kindOf(Glass, 0.5));
            const SimulationState end = stage.rubble({2, 0.5, -5}, noRotation, Int3(1), {Glass}).act(0, blast).run(2);
            EXPECT_EQ(end.standing.blocksIn(cellsReachedBy({{-1, 0, -5}, {1, 2, -4.6}})).size(), holds ? 16 : 0);
            EXPECT_TRUE(!holds || (end.broken == 0 && length(end.pieces[0].velocity) < 0.1));
        }
    });
}

TEST(Laws, ABlockRocksAsFarInARowAsAlone) {
    forSeeds(seedsFor(4), [](Dice& dice) {
        const int height = dice.whole(3, 6);
        const Quat turn = rotationBy({0, 0, -dice.real(0.5, 0.85) / height});
        const auto swingOf = [&](int count) {
            Stage stage;
            for (int block = 0; block < count; ++block) {
                stage.rubble(turn * Vec3(-0.5, height / 2.0, 2 * block), turn, {1, height, 2});
            }
            double furthest = 0;
            stage.run(240, [&](const SimulationState& state) {
                furthest = std::max(furthest, state.pieces[0].pose.rotation.z);
            });
            return furthest;
        };
        EXPECT_NEAR(swingOf(dice.whole(9, 20)) / swingOf(1), 1, 0.02);
    });
}

TEST(Laws, AFelledChimneyComesToRestWithinTwiceItsHeight) {
    forSeeds(seedsFor(3), [](Dice& dice) {
        const int height = dice.whole(25, 50);
        Stage stage;
        const SimulationState end =
            stage.blocks({0, 0, 0}, {3, height, 3}, {Bricks}).act(0, BreakAction{{1, 0, 0}, {{3, 2, 3}}}).run(1500);
        EXPECT_TRUE(end.isAtRest());
        EXPECT_GT(end.pieces.nextId(), 10);
        end.pieces.forEach([&](PieceId, const Piece& piece) { EXPECT_LT(length(piece.pose.position), 2 * height); });
    });
}

} // namespace corbel::test
