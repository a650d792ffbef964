#include "engine/io/native/level_reader.h"
#include "engine/math/trigonometry.h"
#include "engine/simulation/checks/stability.h"
#include "engine/simulation/stepping/simulation.h"
#include "tests/support/levels.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"

#include <gtest/gtest.h>

#include <numbers>

namespace corbel::test {
namespace {

constexpr double degree = std::numbers::pi / 180;

/// A half circle of stone in weak mortar, in the plane of y and `axis`.
Stage archStage(double radius, double thickness, int axis) {
    Stage stage;
    Material weak = builtInMaterial(Stone);
    weak.name = "weak";
    weak.physics.tension = 0.1;
    const BlockKind kind = kindOf(stage.level().materials.add(weak), 0.5);
    const int reach = static_cast<int>(2 * (radius + thickness));
    IntBox{{-reach, 0, 0}, {reach, reach, 1}}.forEach([&](const Int3& cell) {
        if (std::abs(std::hypot(cell.x / 2.0 + 0.25, cell.y / 2.0 + 0.25) - radius) <= thickness / 2) {
            stage.blocks(toMetres(axisStep(axis, cell.x) + axisStep(1, cell.y)), Int3(1) + axisStep(2 - axis), kind);
        }
    });
    return stage;
}

double leanOf(const Piece& piece) {
    return std::asin((piece.pose.rotation * upward).x);
}

double highestPoint(const SimulationState& state) {
    double top = state.standing.empty() ? 0 : state.standing.bounds().max.y;
    state.pieces.forEach([&](PieceId, const Piece& piece) { top = std::max(top, piece.bounds().max.y); });
    return top;
}

/// A block 1 m wide, let go on its edge.
Stage rockingStage(int height, double lean) {
    const Quat turn = rotationBy({0, 0, -lean});
    Stage stage;
    stage.rubble(turn * Vec3(-0.5, height / 2.0, 0), turn, {1, height, 2});
    return stage;
}

} // namespace

TEST(PhysicalCases, AnArchStandsOnlyAboveTheLeastThickness) {
    constexpr double least = 0.1075; // of the radius
    for (const auto& [radius, axis] : {std::pair{14.0, 2}, {16.0, 0}, {18.0, 0}, {20.0, 2}, {22.0, 0}}) {
        EXPECT_EQ(stabilityOf(archStage(radius, 0.7 * least * radius, axis).level()).outcome, Stability::Outcome::Falls)
            << radius;
        EXPECT_EQ(stabilityOf(archStage(radius, 2 * least * radius, axis).level()).outcome, Stability::Outcome::Cracks)
            << radius;
    }
}

TEST(PhysicalCases, ALooseBeamSnapsWithinATenthOfWhatBeamTheorySays) {
    for (const MaterialId material : {Stone, Bricks, Planks, Concrete}) {
        const MaterialPhysics& figures = builtInMaterial(material).physics;
        IntBox{{1, 1, 0}, {4, 4, 2}}.forEach([&](const Int3& choice) {
            const double depth = choice.x / 2.0;
            const int support = choice.y;
            const bool isSpan = choice.z == 1;
            // An overhang has a peak stress of 3 ρ g L² / depth. So has a span of twice that length, but for the
            // relief by its ends, which lift off their supports and hang over the inner edges.
            const double overhang = std::sqrt(figures.tension * 1e6 * depth / (3 * figures.density * gravity));
            const double longest = isSpan ? 2 * std::hypot(overhang, support) : overhang;
            for (const double length : {std::floor(1.8 * longest) / 2, std::ceil(2.2 * longest) / 2}) {
                if (isSpan && support > 0.9 * overhang) {
                    continue;
                }
                Stage stage;
                const BlockKind rigid{addUnbreakable(stage.level())};
                stage.blocks({-support, 0, 0}, {support, 3, 1}, rigid);
                if (isSpan) {
                    stage.blocks({length, 0, 0}, {support, 3, 1}, rigid);
                }
                const double whole = isSpan ? length + 2 * support : 2 * length + support;
                stage.loose({isSpan ? -support : -support - length, 3, 0}, {2 * whole, choice.x, 2},
                            kindOf(material, 0.5));
                EXPECT_EQ(eventsOf(stage.run(50), EventType::Split).empty(), length < longest)
                    << material << ", " << depth << " m deep, " << length << " m of " << longest << ", on " << support;
            }
        });
    }
}

TEST(PhysicalCases, ARockingBlockLosesWhatHousnerSaysAndFallsPastItsTippingAngle) {
    for (const int height : {3, 4, 5, 6, 8}) {
        const double tipping = std::atan(1.0 / height);
        const double start = 0.7 * tipping;
        const double kept = 1 - 1.5 * std::sin(tipping) * std::sin(tipping);
        const double energy = kept * kept * (std::cos(tipping - start) - std::cos(tipping));
        double furthest = 0;
        rockingStage(height, start).run(240, [&](const SimulationState& state) {
            furthest = std::max(furthest, -leanOf(state.pieces[0]));
        });
        // A slender block loses little, so it is the loss that is compared, and not the angle.
        const double loss = start - (tipping - std::acos(std::cos(tipping) + energy));
        EXPECT_NEAR((start - furthest) / loss, 1, 0.2) << height;
        EXPECT_LT(highestPoint(rockingStage(height, tipping + degree).run(500)), 2) << height;
    }
}

TEST(PhysicalCases, AFallingChimneySnapsInTheAir) {
    for (int height = 40; height <= 60; height += 4) {
        const Stage stage = felledChimney(height);
        double lean = 0;
        double along = 0;
        stage.run(480, [&](const SimulationState& state) {
            const std::vector<Event> splits = eventsOf(state, EventType::Split);
            if (splits.empty()) {
                lean = leanOf(state.pieces[0]);
            } else if (along == 0) {
                // The top is the last of the parts.
                along = 1 - static_cast<double>(state.pieces[splits.back().piece.value()].shape->blocks.size()) / 9 /
                                height;
            }
        });
        EXPECT_NEAR(along, 1.0 / 3, 0.125) << height;
        // These are the stresses at a third of the height of a rod that topples about its foot. The limit is 1 MPa.
        const double bending = 2.0 / 9 * 1900 * gravity * height * height * std::sin(lean) / 3;
        const double pressure = 1900 * gravity * height * (6 * std::cos(lean) - 4) / 3;
        EXPECT_NEAR(bending / (1e6 + pressure), 1, 0.2) << height;
    }
}

TEST(PhysicalCases, AStackOverhangsByTheHarmonicSeriesAndNoMore) {
    for (int count = 2; count <= 7; ++count) {
        for (const double share : {0.9, 1.1}) {
            Stage stage;
            stage.blocks({-10, 0, -1}, {10, 6, 4});
            double right = 0;
            for (int plank = 0; plank < count; ++plank) {
                right += share * 4 / (count - plank);
                stage.rubble({right - 4, 6.25 + plank / 2.0, 1}, noRotation, {16, 1, 4}, kindOf(Planks, 0.5));
            }
            const Piece top = stage.run(300).pieces[count - 1];
            EXPECT_EQ(top.shape && top.pose.position.y > 6, share < 1) << count << " " << share;
        }
    }
}

TEST(PhysicalCases, AFloorCarriesALightLoadAndAHeavyOneGoesThrough) {
    for (int span = 7; span <= 11; ++span) {
        for (const auto& [size, holds] : {std::pair{Int3(1), true}, {{3, 6, 3}, false}, {{4, 10, 4}, false}}) {
            Stage stage;
            IntBox{Int3(0), {2, 1, 2}}.forEach([&](const Int3& post) { stage.blocks(Vec3(post * span), {1, 3, 1}); });
            stage.blocks({0, 3, 0}, {2 * span + 2, 1, 2 * span + 2}, kindOf(Planks, 0.5))
                .rubble({span / 2.0, 3.5 + size.y / 2.0, span / 2.0 + 1}, noRotation, size, {Copper});
            const Piece load = stage.run(150).pieces[0];
            EXPECT_EQ(load.shape && load.bounds().min.y > 3.4, holds) << span << " " << size.y;
        }
    }
}

TEST(PhysicalCases, ABeamOnTwoPostsCarriesSevenTenthsOfWhatCracksItAndNotThreeTimesThat) {
    const MaterialPhysics& planks = builtInMaterial(Planks).physics;
    for (int span = 8; span <= 14; ++span) {
        const double cracking = (1e6 * planks.tension / 24 - planks.density * gravity * span * span / 24) * 8 / span;
        for (const double share : {0.7, 3.0}) {
            Stage stage;
            const BlockKind rigid{addUnbreakable(stage.level())};
            Material weight = stage.level().materials[rigid.material];

            weight.name = "weight";
            weight.physics.density = share * cracking / gravity;
            stage.blocks({-1, 0, 0}, {1, 6, 1}, rigid)
                .blocks({span, 0, 0}, {1, 6, 1}, rigid)
                .blocks({-1, 6, 0}, {2 * span + 4, 1, 2}, kindOf(Planks, 0.5));
            stage.loose({span / 2.0 - 0.5, 6.5, 0}, Int3(1), {stage.level().materials.add(weight)});
            EXPECT_EQ(stage.run(200).pieces[0].pose.position.y > 4, share < 1) << span;
        }
    }
}

TEST(PhysicalCases, ABalanceTipsWhenItsCounterweightGoes) {
    for (const int axis : {0, 2}) {
        for (int height = 2; height <= 5; ++height) {
            const auto at = [&](double along, double up) {
                return Vec3(axisStep(axis)) * along + upward * (height + up);
            };
            Stage stage;
            stage.blocks(Vec3(0), {1, height, 1})
                .blocks(at(-2, 0), Int3(1) + axisStep(axis, 5), {Copper})
                .blocks(at(3, 1), Int3(1), {Copper});
            stage.rubble(at(-2, 1.5) + 0.5, noRotation, {1, 2, 1}, {Copper});
            EXPECT_EQ(stage.run(90).standing.size(), 7 + height);
            EXPECT_LE(stage.act(40, BreakAction{at(-2, 1.1), at(-2, 2) + 1.0}).run(90).standing.size(), height);
        }
    }
}

TEST(PhysicalCases, ABallGoesThroughAWallAndABlastLeavesRubble) {
    for (const int axis : {0, 2}) {
        const Vec3 out(axisStep(axis));
        const auto wall = [&] {
            Stage stage;
            stage.blocks(Vec3(axisStep(2 - axis, -6)), Int3(1, 12, 1) + axisStep(2 - axis, 23), kindOf(Bricks, 0.5));
            return stage;
        };
        const SimulationState shot =
            wall()
                .act(0, ThrowAction{out * 8.0 + upward * 3.0, out * -30.0 + upward, kindOf(Copper, 1, "ball")})
                .run(25);
        EXPECT_LT(shot.pieces[0].pose.position[axis], -1);
        // It shares its momentum with the twelve blocks that it touches, and they take little work to shear out.
        const double mass = shot.pieces[0].shape->mass;
        EXPECT_NEAR(-shot.pieces[0].velocity[axis], 30 * mass / (mass + 12 * 1900.0 / 8), 2.5);

        const SimulationState blown = wall().act(0, BlastAction{out + upward * 3.0, 3, 1200}).run(240);
        EXPECT_FALSE(blown.standing.at({0, 6, 0}));
        EXPECT_GT(blown.standing.size(), 150);
        EXPECT_LT(blown.broken, (288 - blown.standing.size()) / 2);
    }
}

TEST(PhysicalCases, AColumnTopplesAndADroppedCubeEndsAsAHeap) {
    for (int height = 8; height <= 14; height += 2) {
        for (const double speed : {4, 5, 6}) {
            Stage column;
            column.blocks({0, 0, 0}, {1, height, 1})
                .act(0, ThrowAction{{0.5, height - 1, 3}, {0, 1, -speed}, kindOf(Copper, 2, "ball")});
            EXPECT_LE(highestPoint(column.run(500)), std::max(4.0, height / 3.0)) << height << " " << speed;
        }
    }
    for (const auto& [side, material, drop] : {std::tuple{6, Bricks, 30},
                                               {5, Stone, 30},
                                               {7, Plaster, 30},
                                               {5, Bricks, 40},
                                               {7, Bricks, 25},
                                               {6, Stone, 45},
                                               {6, Plaster, 20},
                                               {8, Concrete, 50}}) {
        const SimulationState heap = Stage().blocks({0, drop, 0}, Int3(side), {material}).run(600);
        // From further up, a lump or two may land on top of each other.
        EXPECT_LE(highestPoint(heap), drop == 30 ? side * 2.0 / 3 : side - 0.5) << side;
        heap.pieces.forEach([most = side * side * side / 10](PieceId, const Piece& piece) {
            EXPECT_LE(piece.shape->blocks.size(), most);
        });
    }
}

TEST(PhysicalCases, AHeavyPieceCrushesALightOneAndStaysWhereItFell) {
    for (const MaterialId material : {Planks, Plaster}) {
        for (int height = 7; height <= 15; height += 2) {
            Stage stage;
            stage.rubble({0, 0.5, 0}, noRotation, Int3(1), {material})
                .rubble({0, height, 0}, noRotation, Int3(1), kindOf(Copper, 2));
            const SimulationState end = stage.run(250);
            EXPECT_EQ(end.broken, 1) << height;
            EXPECT_LT(distance(end.pieces[1].pose.position, upward), 0.2) << height;
        }
    }
}

TEST(PhysicalCases, TheExamplesStandAndTheirCollapsesComeToRestAsExpected) {
    for (const std::string name :
         {"bell-tower", "village", "castle", "gorge", "street", "river-house", "timber-street", "demolition-site"}) {
        const Level level = loadLevel(sourcePath("resources/examples/" + name + ".corbel.json")).value().level;
        ASSERT_EQ(level.rules, Rules::Physical);
        EXPECT_EQ(stabilityOf(level).outcome, Stability::Outcome::Sound) << name;
        for (const corbel::Scenario& scenario : *level.scenarios) {
            Simulation simulation(level, scenario.actions);
            while (simulation.state().frame < scenario.frames) {
                simulation.step();
            }
            EXPECT_GT(simulation.state().pieces.rubbleBlocks(), 100) << scenario.name;
            EXPECT_TRUE(simulation.state().isAtRest()) << scenario.name;
            EXPECT_EQ(simulation.state().hash(), scenario.expectedHash) << scenario.name;
        }
    }
}

TEST(PhysicalCases, TimberBreaksIntoLongMembersAndMasonryIntoLumps) {
    const auto meanSlendernessOf = [](MaterialId material) {
        const SimulationState end = Stage().blocks({0, 40, 0}, {16, 2, 8}, {material}).run(190);
        double sum = 0;
        end.pieces.forEach([&](PieceId, const Piece& piece) {
            Vec3 size = piece.shape->collider.bounds.size();
            std::sort(&size.x, &size.x + 3);
            sum += size.z / size.y * static_cast<double>(piece.shape->blocks.size());
        });
        EXPECT_GT(end.pieces.nextId(), 8);
        return sum / static_cast<double>(end.pieces.fallingBlocks() + end.pieces.rubbleBlocks());
    };
    EXPECT_GT(meanSlendernessOf(Planks), 2.5);
    EXPECT_LT(meanSlendernessOf(Bricks), 1.8);
}

TEST(PhysicalCases, AChargeInsideAPierBlowsItOutSideways) {
    const SimulationState end = Stage().blocks({-1, 0, -2}, {2, 12, 4}).act(0, BlastAction{{0, 3, 0}, 4, 400}).run(45);
    int flown = 0;
    end.pieces.forEach([&](PieceId, const Piece& piece) {
        flown += std::hypot(piece.pose.position.x, piece.pose.position.z) > 4 ? 1 : 0;
    });
    EXPECT_GE(flown, 6);
}

TEST(PhysicalCases, AWeakSpotInALargeBuildingFailsWhereBeamTheorySays) {
    // A cantilever of depth 1 m has a peak stress of 3 ρ g L², which reaches the limit of stone at 5.1 m.
    for (const int length : {3, 4, 6, 7}) {
        Level level = hollowScene(40, 40);
        level.blocks.insert(BlockRun{{{80, 46, 34}}, {length, 1, 1}});
        const Stability stability = stabilityOf(level);
        EXPECT_EQ(stability.outcome, length > 5 ? Stability::Outcome::Falls : Stability::Outcome::Sound) << length;
        EXPECT_LE(stability.falling.size(), 2 * length);
    }
}

TEST(PhysicalCases, AHighriseComesDownIntoAHeap) {
    const Level level = highriseScene();
    Simulation simulation(level, level.scenarios->front().actions);
    while (simulation.state().frame < level.scenarios->front().frames) {
        simulation.step();
    }
    EXPECT_TRUE(simulation.state().isAtRest());
    EXPECT_LT(highestPoint(simulation.state()), 25);
    simulation.state().pieces.forEach([](PieceId, const Piece& piece) { EXPECT_LT(piece.shape->blocks.size(), 500); });
}

TEST(PhysicalCases, ADeckOfTwoKilometresFalls) {
    Stage stage;
    stage.blocks({0, 0, 0}, {1, 3, 3}).blocks({1999, 0, 0}, {1, 3, 3}).blocks({0, 3, 0}, {2000, 1, 3}, {Planks});
    EXPECT_EQ(stabilityOf(stage.level()).outcome, Stability::Outcome::Falls);
}

} // namespace corbel::test
