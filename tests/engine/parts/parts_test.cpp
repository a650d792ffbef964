#include "engine/blocks/block_ray.h"
#include "engine/blocks/joins/joined_blocks.h"
#include "engine/edits/selection_step.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/looks/surfaces.h"
#include "engine/meshing/region_meshes.h"
#include "engine/runtime/snapshot/snapshot.h"
#include "engine/simulation/checks/level_check.h"
#include "engine/simulation/keeping/kept_result.h"
#include "engine/simulation/stepping/simulation.h"
#include "tests/support/property.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <numbers>

namespace corbel::test {
namespace {

std::string fileWith(const std::string& buildings, const std::string& more = "") {
    return R"({"format": "corbel-level", "version": 3, "materials": [{"name": "rigid", "like": "steel", "unbreakable": true}], "buildings": [)" +
           buildings + "]" + more + "}";
}

Level levelOfBuildings(const std::string& buildings, const std::string& more = "") {
    Result<LoadedLevel> read = parseLevel(fileWith(buildings, more), "parts");
    EXPECT_TRUE(read) << read.error().text();
    return read.value().level;
}

Level savedAndOpened(const Level& level) {
    Result<LoadedLevel> read = parseLevel(levelText(level), "saved");
    EXPECT_TRUE(read) << read.error().text();
    return read.value().level;
}

std::string frameText(Dice& dice) {
    return fmt::format(R"("at": [{}, 0, {}], "yaw": {})", dice.real(-9000, 9000), dice.real(-9000, 9000),
                       dice.real(0, 360));
}

/// Coarse walls, a fine floor on joists, and a chiselled fine block.
std::string shedText(const std::string& frame) {
    return "{" + frame + R"(, "name": "Shed", "blocks": [
        {"at": [0, 0, 0], "count": [1, 6, 8], "size": 0.5, "material": "bricks"},
        {"at": [4, 0, 0], "count": [1, 3, 4], "material": "stone"},
        {"at": [0.5, 0, 1], "count": [28, 17, 1], "size": 0.125, "material": "plaster"},
        {"at": [0, 3.25, 0], "count": [20, 1, 16], "size": 0.25, "material": "planks"},
        {"at": [1, 3.5, 1], "size": 0.25, "shape": "ball", "material": "glass"}], "beams": [
        {"from": [0, 3.125, 0.5], "to": [5, 3.125, 0.5], "section": [0.15, 0.25], "material": "logs"},
        {"from": [0, 3.125, 3.5], "to": [5, 3.125, 3.5], "section": [0.15, 0.25], "profile": "i", "wall": 0.01, "material": "steel"},
        {"from": [0.5, 1.5, 3.5], "to": [2, 3.125, 3.5], "section": [0.1, 0.1], "profile": "round", "material": "logs"}]})";
}

SimulationState runTo(Simulation& simulation, int frame) {
    while (simulation.state().frame < frame) {
        simulation.step();
    }
    return simulation.state();
}

std::vector<Action> blastOn(const Level& level) {
    return {{2, BlastAction{level.buildings[0].frame.pose().toWorld({1, 1, 2}), 4, 300}}};
}

} // namespace

TEST(Parts, AThinShelfAtAnyAngleAndHeightHasTheLoadOfBeamTheory) {
    Dice dice(1);
    for (const double size : {0.125, 0.25}) {
        for (int plies = 1; plies * size <= 0.75; ++plies) {
            for (int course = 0; course * size < 0.5; ++course) {
                const double depth = plies * size;
                const double height = 2 + course * size;
                const double length = dice.whole(4, 8) / 2.0;
                const Level level = levelOfBuildings(fmt::format(
                    R"({{{}, "blocks": [{{"at": [-2, 0, 0], "count": [1, 2, 1], "size": 2, "material": "rigid"}},
                    {{"at": [0, {}, 0.25], "count": [{}, {}, {}], "size": {}, "material": "stone"}}]}})",
                    frameText(dice), height, length / size, depth / size, 1 / size, size));
                EXPECT_NEAR(checkLevel(level).load->worst->load.value /
                                (3 * 2600 * gravity * length * length / depth / 2e6),
                            1, 0.01)
                    << depth << " m deep, at " << height << ", in blocks of " << size;
            }
        }
    }
}

TEST(Parts, ANotchedChimneyFallsTheWayThatItFaces) {
    forSeeds(seedsFor(8), [](Dice& dice) {
        const Level level = levelOfBuildings(fmt::format(
            R"({{{}, "blocks": [{{"at": [-1.5, 0, -1.5], "count": [1, 2, 3], "material": "bricks"}},
            {{"at": [-1.5, 2, -1.5], "count": [3, {}, 3], "material": "bricks"}}]}})",
            frameText(dice), dice.whole(38, 45)));
        Simulation simulation(level, {});
        Vec3 moment(0);
        runTo(simulation, 600).pieces.forEach([&](PieceId, const Piece& piece) {
            moment += level.buildings[0].frame.pose().toLocal(piece.pose.position) * piece.shape->mass;
        });
        EXPECT_GT(moment.x, 10 * std::abs(moment.z));
        EXPECT_GT(moment.x, moment.y);
    });
}

TEST(Parts, ALooseBeamAtAnyAngleSnapsWithinATenthOfWhatBeamTheorySays) {
    Dice dice(1);
    for (int yaw = 0; yaw < 360; yaw += 22) {
        const std::string frame = fmt::format(R"("at": [{}, 0, 0], "yaw": {})", dice.real(-9000, 9000), yaw);
        const int support = dice.whole(2, 3);
        const double overhang = std::sqrt(2e6 * 1 / (3 * 2600 * gravity));
        const double longest = 2 * std::hypot(overhang, support);
        for (const double span : {std::floor(0.9 * longest), std::ceil(1.1 * longest)}) {
            const Level level = levelOfBuildings(fmt::format(
                R"({{{0}, "name": "Posts", "blocks": [{{"at": [-{1}, 0, 0], "count": [{1}, 3, 1], "material": "rigid"}},
                {{"at": [{2}, 0, 0], "count": [{1}, 3, 1], "material": "rigid"}}]}},
                {{{0}, "name": "Beam", "loose": true,
                "blocks": [{{"at": [-{1}, 3, 0], "count": [{3}, 2, 2], "size": 0.5, "material": "stone"}}]}})",
                frame, support, span, 2 * (span + 2 * support)));
            Simulation simulation(level, {});
            EXPECT_EQ(runTo(simulation, 50).pieces.nextId() == 1, span < longest)
                << span << " m, on " << support << ", at " << yaw;
        }
    }
}

TEST(Parts, ASlantedBeamHasTheMassAndTheLoadOfItsSection) {
    forSeeds(seedsFor(12), [](Dice& dice) {
        const double width = dice.real(0.15, 0.25);
        const double depth = dice.real(0.2, 0.4);
        const int profile = dice.whole(0, 2);
        const double hollow = profile == 0 ? 0 : width - 0.02 * profile;
        const double area = width * depth - hollow * (depth - 0.04);
        const double inertia = (width * std::pow(depth, 3) - hollow * std::pow(depth - 0.04, 3)) / 12;
        const Vec3 reach(dice.real(6, 9), dice.real(-3, 3), dice.real(-3, 3));
        const LevelCheck check = checkLevel(levelOfBuildings(fmt::format(
            R"({{{}, "blocks": [{{"at": [-2, 0, -2], "count": [2, 10, 4], "material": "rigid"}}],
            "beams": [{{"from": [0, 7, 0], "to": [{}, {}, {}], "section": [{}, {}], "material": "steel"{}}}]}})",
            frameText(dice), reach.x, 7 + reach.y, reach.z, width, depth,
            std::array{"", R"(, "profile": "i", "wall": 0.02)", R"(, "profile": "tube", "wall": 0.02)"}[profile])));
        const double mass = 7850 * area * length(reach);
        EXPECT_NEAR(check.mass - 80 * 7850, mass, 1e-3);
        EXPECT_NEAR(check.load->worst->load.value /
                        (mass * gravity * std::hypot(reach.x, reach.z) / 2 * depth / 2 / inertia / 250e6),
                    1, 0.05);
    });
}

TEST(Parts, ATrussHasTheForcesOfTheMethodOfJoints) {
    forSeeds(seedsFor(8), [](Dice& dice) {
        // A bracket of two panels on a wall, with a weight at its tip. Its members are slender, and weigh next to
        // nothing.
        const double panel = dice.real(3, 5);
        const double height = dice.real(2, 4);
        const std::array nodes{Vec3(0, 4, 0), Vec3(0, 4 + height, 0), Vec3(panel, 4, 0), Vec3(panel, 4 + height, 0),
                               Vec3(2 * panel, 4, 0)};
        const double slant = std::hypot(panel, height) / height;
        const std::vector<std::tuple<int, int, double>> members{{2, 4, -panel / height}, {3, 4, slant},
                                                                {1, 3, panel / height},  {2, 3, -1},
                                                                {1, 2, slant},           {0, 2, -2 * panel / height}};
        std::string beams;
        for (const auto& [from, to, share] : members) {
            beams += fmt::format(
                R"({}{{"from": [{}, {}, 0], "to": [{}, {}, 0], "section": [0.06, 0.06], "material": "steel"}})",
                beams.empty() ? "" : ",", nodes[from].x, nodes[from].y, nodes[to].x, nodes[to].y);
        }
        const Level level = levelOfBuildings(fmt::format(
            R"({{{}, "blocks": [{{"at": [-2, 0, -1], "count": [2, 10, 2], "material": "rigid"}}], "beams": [{}]}})",
            frameText(dice), beams));
        GroundField ground;
        Structure graph(sorted(level.blocks.blocks()), {}, level.materials, {&ground});
        constexpr double weight = 1e5;
        const Pose frame = level.buildings[0].frame.pose();
        std::ranges::fill(graph.forces, Wrench());
        const Block tip = level.blocks.blocksNear(Box::around(frame.toWorld(nodes[4]), Vec3(0.01))).at(0);
        graph.addForces(std::array{
            BlockLoad{graph.index.at(tip.cell), frame.toWorld(nodes[4]) - graph.origin(), {upward * -weight}}});
        Equilibrium balance;
        for (Work work = solveLinearStatics(graph, {}, balance); work.advance();) {
        }
        for (const auto& [from, to, share] : members) {
            const Block middle = level.blocks.holding(frame.toWorld(mix(nodes[from], nodes[to], 0.47))).value();
            const Joint& joint = *std::ranges::find(graph.joints, graph.index.at(middle.cell), &Joint::a);
            const double pull = stressesIn(graph.kindOf(joint), graph.forceIn(joint, balance.displacements)).pull;
            EXPECT_NEAR(pull * 0.06 * 0.06 / (weight * share), 1, 0.05) << from << " to " << to;
        }
    });
}

TEST(Parts, ADeckAtItsOwnAngleIsHeldByAnothersPiersOverTheAreaThatTheyShare) {
    for (int yaw = 0; yaw < 90; yaw += 7) {
        const Level level = levelOfBuildings(fmt::format(
            R"({{"blocks": [{{"at": [-4, 0, -4], "count": [8, 2, 8], "material": "stone"}}]}},
            {{"at": [0.1, 2.01, 0.2], "yaw": {}, "blocks": [{{"at": [-2, 0, -1], "count": [8, 1, 4], "size": 0.5, "material": "planks"}}]}})",
            yaw));
        double area = 0;
        level.blocks.forEach([&](const Block& block) {
            for (const Block& other : level.blocks.joinedAcrossParts(block)) {
                area += junctionOf(block, other).value().area / 2;
            }
        });
        EXPECT_NEAR(area, 8, 0.01) << yaw;
        EXPECT_EQ(checkLevel(level).floating, 0);
    }
    EXPECT_EQ(
        checkLevel(
            levelOfBuildings(
                R"({"blocks": [{"at": [0, 0, 0], "material": "stone"}]}, {"at": [0, 1.03, 0], "yaw": 5, "blocks": [{"at": [0, 0, 0], "material": "stone"}]})"))
            .floating,
        1);
}

TEST(Parts, AllWaysOfFindingWhatIsJoinedOrHitAgreeWithTryingEveryBlock) {
    forSeeds(seedsFor(10), [](Dice& dice) {
        BlockGrid grid;
        for (int count = 0; count < 60; ++count) {
            const Frame frame =
                dice.chance(0.3) ? Frame() : Frame{Vec3(0.1), 20.0 * dice.whole(0, 2), 10.0 * dice.whole(0, 1)};
            const Box room = Box::around(Vec3(0), Vec3(3));
            const PartRef part = dice.chance(0.15) ? PartRef({frame, false, Beam{dice.point(room), dice.point(room)}})
                                                   : PartRef({frame, dice.chance(0.3)});
            const Vec3 at = dice.point(room);
            const BlockRun run =
                part.isBeam() ? BlockRun{Block::firstOf({.side = 1, .part = part}), part->cells.size()}
                              : BlockRun{{part->cellsIn({at, at}).min & -2, {.part = part}}, {dice.whole(1, 2), 1, 1}};
            if (!grid.firstInTheWayOf(run)) {
                grid.insert(run);
            }
        }
        const std::vector<Block> blocks = sorted(grid.blocks());
        const std::vector<std::vector<Block>> groups = joinedGroups(blocks);
        EXPECT_EQ(joinedGroups(grid), groups);
        for (const std::vector<Block>& group : groups) {
            EXPECT_EQ(JoinedBlocks(grid, group.back()).blocks(), group);
        }
        for (const Block& block : blocks) {
            EXPECT_EQ(std::ssize(grid.joinedAcrossParts(block)), std::ranges::count_if(blocks, [&](const Block& other) {
                          return other.kind.part != block.kind.part && junctionOf(block, other);
                      }));
            const Vec3 eye = dice.direction() * 20.0;
            const Ray ray{eye, normalize(block.centre() - eye)};
            double nearest = 100;
            for (const Block& other : blocks) {
                nearest = std::min(nearest, castAtBlock(other, ray).value_or(BlockHit{.distance = 100}).distance);
            }
            EXPECT_NEAR(castAtBlocks(grid, ray, 100).value().distance, nearest, 1e-6);
        }
    });
}

TEST(Parts, TheyAreSavedAndOpenedWithTheSameHashBeforeAndAfterACollapse) {
    forSeeds(seedsFor(4), [](Dice& dice) {
        const Level level = levelOfBuildings(shedText(frameText(dice)));
        EXPECT_EQ(level.blocks.size(), 48 + 12 + 476 + 320 + 1 + 10 + 10 + 4);
        EXPECT_EQ(checkLevel(level).stability->outcome, Stability::Outcome::Sound);
        EXPECT_EQ(levelText(savedAndOpened(level)), levelText(level));
        Simulation simulation(level, blastOn(level));
        Simulation again(savedAndOpened(level), blastOn(level));
        const SimulationState end = runTo(simulation, 900);
        EXPECT_EQ(runTo(again, 900).hash(), end.hash());
        EXPECT_TRUE(end.isAtRest());
        EXPECT_EQ(end.standing.size() + end.pieces.rubbleBlocks() + end.broken, level.blocks.size());
        EXPECT_GT(end.pieces.rubbleBlocks(), 200);
        end.pieces.forEach([](PieceId, const Piece& piece) { EXPECT_GT(piece.bounds().min.y, -0.15); });
        const LevelCheck kept = checkLevel(savedAndOpened(keepResult(level, end, {})));
        EXPECT_EQ(kept.blocks, end.standing.size());
        EXPECT_EQ(startingState(savedAndOpened(keepResult(level, end, {}))).pieces.rubbleBlocks(),
                  end.pieces.rubbleBlocks());
    });
}

TEST(Parts, WhatIsBuiltIntoEachOtherIsNotPushedApart) {
    const Level level = levelOfBuildings(
        R"({"loose": true, "at": [0, 50, 0], "blocks": [{"at": [0, 0, 0], "size": 2, "material": "stone"}]},
        {"loose": true, "at": [1.5, 50, 0], "yaw": 20, "blocks": [{"at": [0, 0, 0], "size": 2, "material": "stone"}]})");
    Simulation simulation(level);
    const auto apart = [&] {
        return distance(simulation.state().pieces[0].pose.position, simulation.state().pieces[1].pose.position);
    };
    const double before = apart();
    runTo(simulation, 90);
    EXPECT_NEAR(apart(), before, 0.01);
}

TEST(Parts, ABreakTakesJustItsOwnBlocksOutOfABundle) {
    const Level level =
        levelOfBuildings(R"({"blocks": [{"at": [0, 0, 0], "count": [8, 8, 8], "size": 0.125, "material": "stone"}]})");
    EXPECT_EQ(level.blocks.blocks().size(), 8);
    Simulation simulation(level,
                          {{0, BreakAction{{0.3, 0.9, 0.3}}}, {1, BreakAction{{0.375, 0.75, 0}, Vec3(0.625, 1, 1)}}});
    EXPECT_EQ(runTo(simulation, 1).broken, 1);
    EXPECT_EQ(runTo(simulation, 2).broken, 1 + 2 * 2 * 8);
    EXPECT_EQ(simulation.state().standing.size(), 512 - 33);
}

TEST(Parts, AFineWallIsBundledAlikeHoweverItsRecordsAreCutAndHasNoMoreTriangles) {
    const auto trianglesOf = [](const Level& level) {
        RegionMeshes meshes;
        meshes.update(level.blocks);
        return meshes.regions().begin()->second.mesh->indices.size() / 3;
    };
    const Level fine = levelOfBuildings(
        R"({"blocks": [{"at": [0, 0, 0], "count": [64, 32, 4], "size": 0.125, "material": "stone"}]})");
    const Level split =
        levelOfBuildings(R"({"blocks": [{"at": [2.375, 0, 0], "count": [45, 32, 4], "size": 0.125, "material": "stone"},
        {"at": [0, 0, 0], "count": [19, 32, 4], "size": 0.125, "material": "stone"}]})");
    EXPECT_EQ(fine.blocks.blocks(), split.blocks.blocks());
    EXPECT_EQ(fine.blocks.blocks().size(), 16 * 8);
    // Fine blocks are meshed in smaller regions, and this wall lies within one.
    EXPECT_EQ(trianglesOf(levelOfBuildings(
                  R"({"blocks": [{"at": [0, 0, 0], "count": [32, 32, 4], "size": 0.125, "material": "stone"}]})")),
              12);
}

TEST(Parts, ExportedSurfacesEncloseTheVolumeOfTheBlocks) {
    Dice dice(1);
    const Level level = levelOfBuildings(shedText(frameText(dice)));
    for (const auto& [material, surface] :
         mergedSurfacesOf(level.blocks.ofKinds([](const BlockKind& kind) { return kind.material != Glass; }),
                          level.materials, level.buildings[0].frame.at)) {
        double volume = 0;
        for (std::size_t first = 0; first < surface.indices.size(); first += 3) {
            const auto corner = [&, &own = surface](std::size_t index) {
                return Vec3(own.positions[own.indices[first + index]]);
            };
            volume += dot(corner(0), cross(corner(1), corner(2))) / 6;
        }
        double wanted = 0;
        level.blocks.forEach(
            [&, id = material](const Block& block) { wanted += block.kind.material == id ? block.kind.volume() : 0; });
        EXPECT_NEAR(volume / wanted, 1, 0.01) << material;
    }
}

TEST(Parts, TurningByAnyAngleAndBackChangesNoBlock) {
    forSeeds(seedsFor(10), [](Dice& dice) {
        const Level level = levelOfBuildings(shedText(R"("hidden": false)"));
        const auto turned = [](const Level& own, const Frame& angles) {
            return editFor(own, {own.blocks}, {SelectionStep::Kind::Turn, {.frame = angles}}, {}).value().level;
        };
        const Frame angles =
            dice.chance(0.7) ? Frame{.yaw = dice.whole(-1700, 1700) / 10.0} : Frame{.pitch = dice.whole(1, 80) * 1.0};
        const Level there = turned(level, angles);
        EXPECT_EQ(savedAndOpened(there).blocks.size(), level.blocks.size());
        EXPECT_EQ(joinedGroups(there.blocks).size(), 1);
        EXPECT_EQ(levelText(turned(savedAndOpened(there), {Vec3(0), -angles.yaw, -angles.pitch})), levelText(level));
    });
}

TEST(Parts, ALinkedCopyTakesAnyFrameAfterItsMirrorAndTurn) {
    const Level level =
        levelOfBuildings(R"({"prefab": "L", "at": [10.3, 0, 5], "yaw": 30, "turn": 1, "mirror": true})",
                         R"(, "prefabs": [{"name": "L", "blocks": [{"at": [2, 0, 0], "material": "stone"}],
        "beams": [{"from": [2.5, 1, 0.5], "to": [2.5, 3, 0.5], "section": [0.1, 0.2], "material": "logs"}]}])");
    // The mirror and the turn take x = 2.5, z = 0.5 to x = 0.5, z = 2.5.
    const Vec3 foot(10.3 + 0.5 * std::cos(glm::radians(30.0)) + 2.5 / 2, 0,
                    5 - 0.5 / 2 + 2.5 * std::cos(glm::radians(30.0)));
    EXPECT_LT(distance(level.blocks.holding(foot + upward * 0.3).value().centre(), foot + upward * 0.5), 1e-6);
    EXPECT_LT(distance(level.blocks.holding(foot + upward * 2.9).value().centre(), foot + upward * 2.75), 1e-6);
    const Level saved = savedAndOpened(level);
    EXPECT_TRUE(saved.buildings[0].copyOf);
    EXPECT_EQ(saved.blocks.blocks(), level.blocks.blocks());
}

TEST(Parts, AnActionPlacesBlocksInTheFrameOfTheBuildingThatItNames) {
    const Level level = levelOfBuildings(
        R"({"name": "Post", "at": [5, 0, 5], "yaw": 45, "blocks": [{"at": [0, 0, 0], "material": "stone"}]})",
        R"(, "scenarios": [{"actions": [{"do": "place", "building": "post", "at": [0, 1, 0], "size": 0.25, "material": "logs"}]}])");
    for (const Level& own : {level, savedAndOpened(level)}) {
        Simulation simulation(own, own.scenarios->front().actions);
        EXPECT_EQ(
            runTo(simulation, 5).standing.holding({5 + 0.125 * std::numbers::sqrt2, 1.1, 5}).value().kind.material,
            Logs);
    }
}

TEST(Parts, BadRecordsAreRefusedByPlaceAndCause) {
    const auto beam = [](const std::string& fields) {
        return R"({"beams": [{"material": "steel", "from": [0, 0, 0], )" + fields + "}]}";
    };
    for (
        const auto& [building, place, cause] : std::vector<std::array<std::string, 3>>{
            {beam(R"("to": [0, 0, 0], "section": [0.1, 0.1])"), "buildings[0].beams[0]", "0 m long"},
            {beam(R"("to": [1, 0, 0], "section": [0.1, 0.1], "profile": "tube", "wall": 0.05)"), "beams[0].wall",
             "too thick"},
            {beam(R"("to": [1, 0, 0], "section": [0.1, 0.1], "wall": 0.01)"), "beams[0].wall", "only the profiles"},
            {beam(R"("to": [1, 0, 0], "section": [0.01, 0.1])"), "beams[0].section[0]", "0.04"},
            {R"({"yaw": 1e300})", "buildings[0].yaw", "1e+300"},
            {R"({"yaw": 5, "blocks": [{"at": [0.125, 0, 0], "size": 0.25, "material": "stone"}]})", "blocks[0].at",
             "multiples of 0.25"},
            {R"({"at": [0, 2000, 0], "blocks": [{"at": [0, 0, 0], "material": "stone"}]})", "buildings[0].blocks[0]",
             "edge"},
            {R"({"blocks": [{"at": [0, 0, 0], "count": [400, 400, 400], "size": 0.125, "material": "stone"}]})",
             "blocks[0]", "limit"},
            {R"({"yaw": 5, "blocks": [{"at": [0, 0, 0], "material": "stone"}, {"at": [0.25, 0, 0], "size": 0.25, "material": "stone"}]})",
             "buildings[0].blocks[1]", "buildings[0].blocks[0] both take"}}) {
        const Result<LoadedLevel> read = parseLevel(fileWith(building), "bad");
        ASSERT_FALSE(read) << building;
        EXPECT_THAT(read.error().text(), testing::AllOf(testing::HasSubstr(place), testing::HasSubstr(cause)));
    }
}

TEST(Parts, ASnapshotInTheMiddleOfTheirCollapseGoesOnAlike) {
    Dice dice(2);
    const Level level = levelOfBuildings(shedText(frameText(dice)));
    Simulation simulation(level, blastOn(level));
    const SimulationState start = simulation.state();
    const std::string bytes = snapshotBytes({runTo(simulation, 40)}, level, start);
    Simulation restored(level);
    restored.transplant(readSnapshot(bytes, level, start).value().state, 0, {});
    EXPECT_EQ(runTo(restored, 200).hash(), runTo(simulation, 200).hash());
}

} // namespace corbel::test
