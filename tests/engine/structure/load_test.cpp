#include "engine/io/native/building_file.h"
#include "engine/io/native/level_writer.h"
#include "engine/io/native/native_file.h"
#include "engine/simulation/checks/level_check.h"
#include "engine/structure/linear/block_cholesky.h"
#include "engine/structure/linear/linear_statics.h"
#include "engine/structure/support_search.h"
#include "tests/support/property.h"
#include "tests/support/reference_statics.h"
#include "tests/support/scratch.h"

#include "engine/simulation/loads/reactions.h"
#include "engine/simulation/stepping/resting_forces.h"
#include <Eigen/Cholesky>
#include <gmock/gmock.h>

namespace corbel::test {
namespace {

constexpr double g = 9.81;

Eigen::Matrix<double, 6, 1> columnOf(const SpatialVector& move) {
    return {move.along.x, move.along.y, move.along.z, move.about.x, move.about.y, move.about.z};
}

LoadSurvey surveyOf(const Level& level) {
    LoadSurvey survey;
    StaticWorld staticWorld;
    survey.update(restingLoadsOf(level), staticWorld);
    return survey;
}

/// The building of a level that has one, solved.
struct Solved {
    explicit Solved(const Level& level)
        : ground(level.terrain), graph(sorted(level.blocks.blocks()), {}, level.materials, {&ground}) {
        const LoadCase resting = restingLoadsOf(level);
        graph.addForces(ReactionFinder(resting.pieces, resting.pulls).on(graph));
        solveLinearStatics(graph, {}, equilibrium).finish();
        EXPECT_TRUE(equilibrium.converged);
    }

    [[nodiscard]] Utilisation loadAt(const Vec3& place) const {
        const Joint joint = std::ranges::min(
            graph.joints, {}, [&](const Joint& j) { return distance(graph.centreOf(j) + graph.origin(), place); });
        EXPECT_EQ(graph.centreOf(joint) + graph.origin(), place);
        return utilisationOf(graph.kindOf(joint), graph.forceIn(joint, equilibrium.displacements));
    }

    /// About the world's origin.
    [[nodiscard]] SpatialVector reaction() const {
        SpatialVector total;
        for (const Joint& joint : graph.joints) {
            const SpatialVector force =
                joint.b == Joint::ground ? graph.forceIn(joint, equilibrium.displacements) : SpatialVector();
            total = {total.along + force.along,
                     total.about + force.about + cross(graph.centreOf(joint) + graph.origin(), force.along)};
        }
        return total;
    }

    GroundField ground;
    Structure graph;
    Equilibrium equilibrium;
};

MaterialId addAnchor(Level& level) {
    Material anchor = builtInMaterial(Copper);
    anchor.name = "anchor";
    anchor.physics.stiffness = anchor.physics.tension = anchor.physics.compression = 1e5;
    return level.materials.add(anchor);
}

Level randomBuilding(Dice& dice, int tries) {
    Level level = Stage().level();
    BlockGrid all = dice.blocks({Cell(0), {12, 20, 12}}, tries, 0.2);
    GroundField ground;
    SupportSearch search(all, ground);
    for (const std::vector<Block>& group : joinedGroups(all)) {
        level.blocks =
            group[0].cell.y == 0 && std::ssize(group) > level.blocks.size() ? BlockGrid(group) : level.blocks;
    }
    return level;
}

} // namespace

TEST(Loads, EachMaterialsCantileverHoldsAndOneAMetreLongerCracksAtItsRoot) {
    constexpr std::array longest{5, 4, 15, 3, 5, 10, 4, 7, 32, 6, 4, 22, 7};
    for (MaterialId id = 0; id < BuiltInMaterialCount; ++id) {
        for (const int length : {longest[id], longest[id] + 1}) {
            Stage stage;
            stage.blocks({-1, 0, 0}, {1, 9, 1}, {addAnchor(stage.level())}).blocks({0, 8, 0}, {length, 1, 1}, {id});
            const LoadSurvey::PlacedUtilisation worst = checkLevel(stage.level()).load.value().worst.value();
            const Material& material = builtInMaterial(id);
            EXPECT_NEAR(worst.load.value /
                            (3 * material.physics.density * g * length * length / (material.physics.tension * 1e6)),
                        1, 1e-4);
            const SimulationState end = stage.run(5);
            const bool isOver = length > longest[id];
            const bool isDuctile = material.physics.isDuctile();
            ASSERT_EQ(end.pieces.fallingBlocks() + end.broken, isOver && !isDuctile ? length : 0) << material.name;
            if (isOver && isDuctile) {
                ASSERT_GT(end.events.size(), 0) << material.name;
                EXPECT_EQ(end.events[0].type, id == ReinforcedConcrete ? EventType::Cracked : EventType::Yielded);
                EXPECT_EQ(end.events[0].at, Vec3(0, 8.5, 0.5));
            } else if (isOver) {
                EXPECT_EQ(eventsOf(end, EventType::Cracked).size(), 1);
                EXPECT_EQ(end.events[0].at, Vec3(0, 8.5, 0.5));
                EXPECT_EQ(end.events[1].cause.event, 0);
            }
        }
    }
}

TEST(Loads, AColumnIsInCompression) {
    const Utilisation load = Solved(Stage().blocks({0, 0, 0}, {1, 100, 1}, {Bricks}).level()).loadAt({0.5, 0, 0.5});
    EXPECT_EQ(load.stress, Stress::Compression);
    EXPECT_NEAR(load.value, 1900 * g * 100 / 8e6, 1e-5);
}

TEST(Loads, ABeamFixedAtBothEndsBendsByATwelfthThereAndHalfThatInTheMiddle) {
    constexpr int span = 20;
    Stage stage;
    const BlockKind anchor{addAnchor(stage.level())};
    const Solved solved(stage.blocks({-1, 0, 0}, {1, 2, 1}, anchor)
                            .blocks({span, 0, 0}, {1, 2, 1}, anchor)
                            .blocks({0, 1, 0}, {span, 1, 1}, {Planks})
                            .level());
    const double atEnds = 600 * g * span * span / 12 * 6 / 4e6;
    EXPECT_NEAR(solved.loadAt({0, 1.5, 0.5}).value / atEnds, 1, 0.01);
    EXPECT_NEAR(solved.loadAt({span / 2, 1.5, 0.5}).value / atEnds, 0.5, 0.01);
}

TEST(Loads, AnOffCentreLoadBendsAPostAndTwistsItsArm) {
    const Solved solved(Stage().blocks({0, 0, 0}, {1, 3, 1}).blocks({1, 2, 0}, Int3(1), {Copper}).level());
    EXPECT_NEAR(solved.loadAt({0.5, 0, 0.5}).value, (6 * 8900 - 8900 - 3 * 2600) * g / 2e6, 1e-6);
    // Planks are strong in bending, so a short arm with a long crank fails by twisting.
    const Utilisation twisted = Solved(Stage()
                                           .blocks({0, 0, 0}, {1, 3, 1}, {Copper})
                                           .blocks({1, 2, 0}, {2, 1, 1}, {Planks})
                                           .blocks({2, 2, 1}, {1, 1, 8}, {Planks})
                                           .level())
                                    .loadAt({2, 2.5, 0.5});
    EXPECT_EQ(twisted.stress, Stress::Shear);
    EXPECT_NEAR(twisted.value, 600 * g * (9 + 36 * std::sqrt(0.5) / (1.0 / 6)) / 4e6, 1e-6);
}

TEST(Loads, BlocksOfMixedSizesBearOnTheAreaThatTheyShare) {
    const Solved solved(Stage()
                            .blocks({0, 0, 0}, Int3(1), kindOf(Stone, 0.5))
                            .blocks({-1, 0.5, -0.5}, Int3(1), kindOf(Copper, 2, "ball"))
                            .level());
    const double weight = massOf(kindOf(Copper, 2, "ball"), {}) * g;
    EXPECT_NEAR(solved.loadAt({0.25, 0.5, 0.25}).value, (2 * weight * 0.25 / (0.125 / 6) - weight / 0.25) / 2e6, 1e-6);
}

TEST(Loads, RandomBuildingsMatchADenseSolveAndTheGroundCarriesTheirWeight) {
    forSeeds(16, [](Dice& dice) {
        const Level level = randomBuilding(dice, dice.whole(150, 420));
        const Solved solved(level);
        const ReferenceStatics reference(solved.graph.blocks, level.materials);
        const Eigen::VectorXd moves = Eigen::MatrixXd(reference.stiffness).llt().solve(reference.forces);
        double mass = 0;
        for (int block = 0; block < level.blocks.size(); ++block) {
            ASSERT_LT((columnOf(solved.equilibrium.displacements[block]) - moves.segment<6>(6 * block)).norm(),
                      1e-4 * moves.cwiseAbs().maxCoeff());
            mass += massOf(solved.graph.blocks[block].kind, level.materials);
        }
        EXPECT_LT(distance(solved.reaction().along / (mass * g), upward), 1e-4);
    });
}

TEST(Loads, TheFactorisationMatchesADenseSolve) {
    forSeeds(10, [](Dice& dice) {
        const Level level = randomBuilding(dice, dice.whole(120, 420));
        const Solved solved(level);
        const ReferenceStatics reference(solved.graph.blocks, level.materials);
        const Eigen::VectorXd moves = Eigen::MatrixXd(reference.stiffness).llt().solve(reference.forces);
        BlockCholesky factors(solved.graph);
        factors.factorise().finish();
        std::vector<SpatialVector> factored = solved.graph.forces;
        factors.solve(factored);
        for (int block = 0; block < level.blocks.size(); ++block) {
            ASSERT_LT((columnOf(factored[block]) - moves.segment<6>(6 * block)).norm(),
                      1e-4 * moves.cwiseAbs().maxCoeff());
        }
    });
}

TEST(Loads, AfterAnEditOfALargeBuildingTheHighOnesAreWithinFivePerCent) {
    Level level = Stage().blocks({0, 0, 0}, {3, 60, 20}, {Bricks}).blocks({3, 59, 0}, {4, 1, 20}, {Bricks}).level();
    LoadSurvey survey = surveyOf(level);
    StaticWorld staticWorld;
    Dice dice(1);
    for (int edit = 0; edit < 6; ++edit) {
        level.blocks.erase(level.blocks.at({6, 118, 6 * edit + 2 * dice.whole(0, 1)}).value());
        survey.update({level.materials, level.terrain, level.blocks}, staticWorld);
    }
    const LoadSurvey fresh = surveyOf(level);
    const Block first = level.blocks.at(Cell(0)).value();
    const std::vector<Utilisation>& exact = fresh.buildingOf(first)->solution().loads;
    ASSERT_GT(fresh.summary().worst.value().load.value, 0.5);
    for (std::size_t block = 0; block < exact.size(); ++block) {
        ASSERT_NEAR(survey.buildingOf(first)->solution().loads[block].value, exact[block].value,
                    0.05 * std::max(0.5, exact[block].value));
    }
}

TEST(Loads, ABuildingPastTheLimitIsNamedAndNeverCalledSafe) {
    Stage stage;
    stage.blocks({0, 0, 0}, {200, 51, 200});
    stage.level().buildings.edit(0).name = "Monolith";
    const Scratch scratch;
    const ProgramRun check =
        runCorbel({"check", scratch.write("large.corbel.json", levelText(stage.level())), "--json", "--strict"},
                  "ulimit -v 4000000");
    EXPECT_EQ(check.status, 1);
    EXPECT_THAT(check.err, testing::HasSubstr("\"Monolith\" has more than 2000000 joined blocks"));
    EXPECT_THAT(check.out, testing::HasSubstr(R"("outcome": null, "overloaded": 0, "unsolved": 1)"));
}

TEST(Loads, RubbleWeighsWhereItLiesAndThroughOtherRubble) {
    Stage stage;
    stage.blocks({0, 0, 0}, {8, 1, 2});
    stage.rubble({5, 1.5, 1}, noRotation, {4, 1, 2}, {Planks}).rubble({6, 2.5, 1}, noRotation, Int3(1), {Copper});
    const SpatialVector reaction = Solved(stage.level()).reaction();
    // These are the forces of soft contacts that have not yet sunk in, which fall short by about 1%.
    EXPECT_NEAR((reaction.along.y / g - 16 * 2600) / (8 * 600 + 8900), 1, 0.015);
    EXPECT_NEAR((reaction.about.z / g - 16 * 2600 * 4) / (8 * 600 * 5 + 8900 * 6), 1, 0.015);
}

TEST(Loads, ABeamThatHasCrackedFromItsWallsBendsAsOneOnPinsOrOnSlidingSeats) {
    constexpr int span = 20;
    Stage stage;
    const BlockKind anchor{addAnchor(stage.level())};
    Level& level = stage.blocks({-1, 0, 0}, {1, 2, 1}, anchor)
                       .blocks({span - 1, 0, 0}, {1, 2, 1}, anchor)
                       .blocks({-1, 2, 0}, {span + 1, 1, 1}, {Planks})
                       .level();
    const auto middleLoad = [&] {
        const LoadSurvey survey = surveyOf(level);
        const Block middle = level.blocks.at({span, 4, 0}).value();
        const StructureLoad& building = *survey.buildingOf(middle);
        return building.solution().loads[building.indexOf(middle.cell).value()].value;
    };
    const double simplySupported = 600 * g * (span - 1) * (span - 1) / 8 * 6 / 4e6;
    // Pins under its ends push back with half of the moment, and its top governs. Sliding seats push with up to their
    // friction.
    const double thrust = 0.6 * 4 / (span - 1);
    for (const auto& [state, share] :
         {std::pair{JointState::Cracked, 4.0 / 9}, {JointState::Slipped, 1 - thrust * (0.5 + 1.0 / 6) / 2}}) {
        level.joints.set({-2, 2, 0}, {-2, 4, 0}, state);
        level.joints.set({2 * span - 2, 2, 0}, {2 * span - 2, 4, 0}, state);
        EXPECT_NEAR(middleLoad() / simplySupported, share, 0.04);
    }
}

TEST(Loads, ASurveyKeptUpToDateEqualsAFreshOne) {
    forSeeds(6, [](Dice& dice) {
        Level level = randomBuilding(dice, 300);
        LoadSurvey survey;
        StaticWorld staticWorld;
        for (int edit = 0; edit < 8; ++edit) {
            const Block added{{dice.whole(0, 14), dice.whole(0, 8), dice.whole(0, 14)}, dice.kind(0)};
            const std::optional<Block> taken = level.blocks.firstIn(added.cells());
            if (taken) {
                level.blocks.erase(*taken);
            } else {
                level.blocks.insert(added);
            }
            if (dice.chance(0.2)) {
                level.terrain.add({EditOp::Dig, dice.point({Vec3(0), {6, 0, 6}}), 1.5});
            }
            survey.update({level.materials, level.terrain, level.blocks}, staticWorld);
            const LoadSurvey fresh = surveyOf(level);
            level.blocks.forEach([&](const Block& block) {
                const auto loadIn = [&](const LoadSurvey& some) {
                    const StructureLoad& building = *some.buildingOf(block);
                    return building.isGrounded() ? building.solution().loads[building.indexOf(block.cell).value()].value
                                                 : -1;
                };
                ASSERT_NEAR(loadIn(survey), loadIn(fresh), 1e-3 * (1 + std::abs(loadIn(fresh))));
            });
        }
    });
}

TEST(Loads, ASolveThatDoesNotConvergeIsNeverCalledSafe) {
    Stage stage;
    Material material = builtInMaterial(Stone);
    material.physics.tension = material.physics.compression = 1e9;
    for (int layer = 0; layer < 2; ++layer) {
        material.name = "layer " + std::to_string(layer);
        material.physics.stiffness = layer == 0 ? 1e-3 : 1e9;
        stage.blocks({0, 50 * layer, 0}, {layer == 0 ? 1 : 60, layer == 0 ? 50 : 1, 1},
                     {stage.level().materials.add(material)});
    }
    const Scratch scratch;
    const std::string path = scratch.write("jelly.corbel.json", levelText(stage.level()));
    const ProgramRun check = runCorbel({"check", path, "--json", "--strict"});
    EXPECT_EQ(check.status, 1);
    EXPECT_THAT(
        check.out,
        testing::HasSubstr(
            R"("load": {"worst": null, "at": null, "buckling": null, "outcome": null, "overloaded": 0, "unsolved": 1, "why": []})"));
    EXPECT_THAT(runCorbel({"simulate", path}).err, testing::HasSubstr("did not converge"));
}

TEST(Loads, EveryBuildingOfTheLibraryAndEveryExampleWithLoadsStands) {
    int checked = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(sourcePath("resources"))) {
        // Some scenes of the laws are built to fall.
        if (file.path().extension() != ".json" || file.path().parent_path().filename() == "laws") {
            continue;
        }
        Result<LoadedLevel> read = loadLevelOrBuilding(file);
        ASSERT_TRUE(read) << read.error().text();
        if (read->isBuildingFile || read->level.rules != Rules::Classic) {
            read->level.rules = Rules::Physical;
            EXPECT_EQ(checkLevel(read->level).stability.value().outcome, Stability::Outcome::Sound) << file;
            ++checked;
        }
    }
    EXPECT_GE(checked, 8 + 3);
}

} // namespace corbel::test
