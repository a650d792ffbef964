#include "engine/math/trigonometry.h"
#include "tests/support/property.h"

#include "engine/io/native/level_reader.h"
#include "engine/simulation/charges/blast.h"
#include "engine/simulation/state/gear_figures.h"
#include "engine/simulation/testing/scenario_run.h"
#include "tests/support/scratch.h"
#include <numbers>

namespace corbel::test {
namespace {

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
        const Vec3 corner(axisStep(2 - axis, -8));
        const Int3 count = Int3(1, 20, 1) + axisStep(2 - axis, 31);
        if (isLoose) {
            stage.loose(corner, count, kindOf(wall, 0.5));
        } else {
            stage.blocks(corner, count, kindOf(wall, 0.5));
        }
        const PieceId id = isLoose ? 1 : 0;
        double behind = 0;
        stage.act(0, ThrowAction{aim, Vec3(axisStep(axis)) * -speed, ball}).run(50, [&](const SimulationState& state) {
            if (behind == 0 && state.pieces[id].pose.position[axis] < -1.5) {
                behind = -state.pieces[id].velocity[axis];
            }
        });
        return behind;
    }

    MaterialId wall;
    BlockKind ball;
    int axis;
    Vec3 aim;
    bool isLoose = false;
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

TEST(Laws, TheScenesOfTheGalleryEndAsTheyExpect) {
    int scenarios = 0;
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("resources/laws"))) {
        if (entry.path().extension() == ".json") {
            const Level level = loadLevel(entry.path()).value().level;
            for (const corbel::Scenario& scenario : *level.scenarios) {
                Progress progress;
                EXPECT_TRUE(runScenario(level, scenario, progress).unmet(scenario).empty()) << entry.path();
                ++scenarios;
            }
        }
    }
    EXPECT_EQ(scenarios, 10);
}

TEST(Laws, RubbleStaysNearWithoutABlast) {
    forSeeds(seedsFor(6), [](Dice& dice) {
        const int side = dice.chance(0.3) ? 3 : dice.whole(9, 14);
        const int storeys = dice.whole(5, 10);
        const SimulationState end = (side == 3 ? felledChimney(5 * storeys) : felledTower(side, storeys)).run(1800);
        double mass = 0;
        double beyond = 0;
        end.pieces.forEach([&](PieceId, const Piece& piece) {
            const Vec3 away = piece.pose.position - side / 2.0;
            const double heights = std::hypot(away.x, away.z) / (5 * storeys);
            EXPECT_LT(heights, 2);
            mass += piece.shape->mass;
            beyond += heights > 1.5 ? piece.shape->mass : 0;
        });
        EXPECT_TRUE(end.isAtRest());
        EXPECT_GT(end.pieces.nextId(), 10);
        EXPECT_LT(beyond, 0.01 * mass);
    });
}

TEST(Laws, ABlastMakesTheSameHoleInAWallOfAnyBlocks) {
    forSeeds(seedsFor(5), [](Dice& dice) {
        const MaterialId material = dice.chance(0.5) ? Bricks : Stone;
        const BlastAction blast{dice.point({{-2, 6, 2.3}, {2, 8, 2.3}}), dice.real(4, 5.5), dice.real(200, 350)};
        const auto holeIn = [&](double size) {
            Stage stage;
            const BlockKind rigid{addUnbreakable(stage.level())};
            stage.blocks({-12, 0, 0}, {2, 14, 2}, rigid)
                .blocks({10, 0, 0}, {2, 14, 2}, rigid)
                .blocks({-12, 14, 0}, {24, 2, 2}, rigid);
            stage.blocks({-10, 0, 0}, Int3(Vec3(20, 14, 2) / size), kindOf(material, size)).act(0, blast);
            return static_cast<double>(stage.level().blocks.size() - stage.run(30).standing.size()) * size * size *
                   size;
        };
        const double hole = holeIn(1);
        EXPECT_NEAR(std::log(holeIn(0.5) / hole), 0, -std::log(0.7));
        EXPECT_NEAR(std::log(holeIn(2) / hole), 0, std::log(2));
    });
}

TEST(Laws, ALooseWallOrABankOfEarthSheltersToo) {
    forSeeds(seedsFor(6), [](Dice& dice) {
        const BlastAction blast{dice.point({{-1, 0.5, 4}, {1, 1.5, 5}}), dice.real(12, 15), dice.real(150, 400)};
        Stage open;
        open.blocks({-1, 0, -5}, {4, 4, 1}, kindOf(Glass, 0.5)).act(0, blast);
        EXPECT_EQ(open.run(1).standing.size(), 0);
        Stage walled = open;
        EXPECT_EQ(walled.loose({-4, 0, -1}, {8, 4, 2}, {addUnbreakable(walled.level())}).run(1).standing.size(), 16);
        EXPECT_EQ(open.edit({EditOp::Build, Vec3(0), 3.5}).run(1).standing.size(), 16);
    });
}

TEST(Laws, AHammerTakesAsManyBlowsToACubicMetreInBlocksOfAnySize) {
    forSeeds(seedsFor(6), [](Dice& dice) {
        const MaterialId material = std::array{Plaster, Bricks, Stone, Concrete}[dice.whole(0, 3)];
        const Vec3 at = dice.point({{2.1, 2.1, 2}, {3.9, 3.9, 2}});
        for (const double size : {0.5, 1.0, 2.0}) {
            Stage stage;
            stage.blocks(Vec3(0), Int3(Vec3(6, 6, 2) / size), kindOf(material, size));
            const double volume = std::max(1.0, size * size * size);
            const auto blows =
                static_cast<int>(std::ceil(builtInMaterial(material).physics.strength * volume / gear::hammerDamage));
            for (int blow = 0; blow < blows; ++blow) {
                stage.act(blow, GearAction{.use = GearAction::Use::Hammer, .at = at, .direction = {0, 0, -1}});
            }
            EXPECT_EQ(stage.run(blows - 1).broken, 0) << size;
            EXPECT_EQ(static_cast<double>(stage.run(blows).broken) * size * size * size, volume) << size;
        }
    });
}

TEST(Laws, ABallGoesThroughALooseWallAsThroughAStandingOne) {
    forSeeds(seedsFor(10), [](Dice& dice) {
        Shot shot(dice);
        const double speed = dice.real(30, 100);
        const double standing = shot.speedBehind(speed);
        shot.isLoose = true;
        EXPECT_NEAR(shot.speedBehind(speed), standing, 0.05 * speed);
    });
}

TEST(Laws, AnArmHoldsAtNineTenthsOfWhatBeamTheoryAllowsAndFallsAtElevenTenths) {
    forSeeds(seedsFor(6), [](Dice& dice) {
        const MaterialId material = std::array{Stone, Concrete, Planks, Logs}[dice.whole(0, 3)];
        const MaterialPhysics& physics = builtInMaterial(material).physics;
        const int depth = dice.whole(1, 2);
        const int side = dice.whole(8, 20);
        const Vec3 root(0, dice.whole(8, 20), dice.whole(1, side - 2));
        const double longest = std::sqrt(1e6 * physics.tension * depth / (3 * physics.density * gravity));
        for (const double cells : {std::floor(1.8 * longest), std::ceil(2.2 * longest)}) {
            Stage stage;
            stage.blocks({-side, 0, 0}, {side, 24, side}, {addUnbreakable(stage.level())});
            stage.blocks(root, {cells, 2 * depth, 2}, kindOf(material, 0.5));
            EXPECT_EQ(stage.run(200).standing.size() < stage.level().blocks.size(), cells > 2 * longest) << cells;
        }
    });
}

} // namespace corbel::test
