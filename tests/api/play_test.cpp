#include "tests/api/runtime.h"
#include "tests/support/levels.h"

namespace corbel::test {
namespace {

/// A stone beam reaches 4 m out from a copper pier, and a loose one lies across a post.
Stage beams() {
    Stage stage;
    stage.blocks({-2, 0, 0}, {2, 4, 1}, {Copper}).blocks({0, 3, 0}, {4, 1, 1});
    return stage.blocks({-1, 0, 9}, {2, 3, 3}).rubble({0, 3.5, 10.5}, noRotation, {10, 1, 1});
}

} // namespace

TEST(CWalker, PushesTheDoorOfAFurnishedInnOpenAndClimbsItsStairs) {
    const Runtime world("tests/samples/version-3-inn.corbel.json", corbel_default_options());
    const corbel_vec3 start{2.78, 0, 6.59};
    ASSERT_EQ(corbel_world_place_walker(world, &start), CORBEL_OK);
    corbel_walker walker{};
    for (const corbel_vec3& move : {corbel_vec3{0, 0, 1}, corbel_vec3{1, 0, 0}}) {
        const corbel_walk walk{.move = move, .yaw = 20};
        for (int frame = 0; frame < 240; ++frame) {
            ASSERT_EQ(corbel_world_walk(world, &walk, &walker), CORBEL_OK);
            world.step(1);
        }
    }
    EXPECT_NEAR(walker.feet.y, 3.5, 0.01);
    EXPECT_EQ(world.info().broken, 0);
}

TEST(CLoads, AreThoseOfBeamTheoryInBuildingsAndPieces) {
    const Runtime world(beams().level());
    world.step(30);
    std::array<double, 2> worst{};
    for (const corbel_block& block : world.list<corbel_block>(corbel_world_loads, 0.3)) {
        EXPECT_GE(block.load, 0.3);
        worst[block.piece != 0 ? 1 : 0] = std::max(worst[block.piece != 0 ? 1 : 0], block.load);
    }
    // A cantilever of depth 1 m has a peak stress of 3 ρ g L².
    const double perSquareMetre = 3 * 2600 * 9.81 / 2e6;
    EXPECT_NEAR(worst[0], 16 * perSquareMetre, 0.01);
    EXPECT_GT(worst[1], 16 * perSquareMetre);
    EXPECT_LT(worst[1], 25 * perSquareMetre);
    const auto pieces = world.list<corbel_id>(corbel_world_pieces);
    ASSERT_EQ(pieces.size(), 1);
    EXPECT_EQ(world.list<corbel_block>(corbel_world_blocks, pieces[0]).size(), 10);
    EXPECT_EQ(world.list<corbel_block>(corbel_world_blocks, 0).size(), world.info().standing);
}

TEST(CLoads, BoxesHaveTheirTurnAndProfileAndAnActionMayNameABuilding) {
    const Runtime world("tests/samples/version-3-parts.corbel.json", corbel_default_options());
    double steel = 0;
    for (const corbel_box& box : world.list<corbel_box>(corbel_world_boxes, 0)) {
        if (box.profile == CORBEL_I) {
            const Vec3 along = Quat(box.rotation.w, box.rotation.x, box.rotation.y, box.rotation.z) * Vec3(1, 0, 0);
            EXPECT_LT(distance(along, Vec3(std::sqrt(0.75), 0, -0.5)), 1e-9);
            EXPECT_EQ(Vec3(box.wall, box.extent.y, box.extent.z), Vec3(0.008, 0.2, 0.1));
            steel += box.extent.x;
        }
    }
    EXPECT_NEAR(steel, 4, 1e-9);
    EXPECT_GT(world.list<corbel_block>(corbel_world_loads, 0.0).size(),
              world.list<corbel_box>(corbel_world_loaded_boxes, 0.0).size());
    world.act(R"({"do": "place", "building": "Shed", "at": [10, 0, 0], "size": 1, "material": "copper"})");
    world.step();
    const Vec3 at = Frame{{10, 0, 5}, 30}.pose().toWorld({10.5, 0.5, 0.5});
    const corbel_vec3 point{at.x, at.y, at.z};
    EXPECT_NEAR(world.get<corbel_block>(corbel_world_block_at, &point).centre.x, at.x, 1e-9);
}

TEST(CLoads, ABentMemberHasABoxAtItsHinge) {
    Stage stage;
    stage.blocks({-4, 0, -2}, {2, 32, 2}, kindOf(addUnbreakable(stage.level(), Steel), 2));
    stage.blocks({0, 60, 0}, {62, 1, 1}, kindOf(Steel, 0.5));
    const Runtime world(stage.level());
    EXPECT_TRUE(world.list<corbel_box>(corbel_world_bends).empty());
    for (int frame = 0; frame < 200; ++frame) {
        world.step();
    }
    const auto bends = world.list<corbel_box>(corbel_world_bends);
    ASSERT_EQ(bends.size(), 1);
    EXPECT_NEAR(bends[0].block.centre.y, 60.25, 0.1);
    EXPECT_EQ(bends[0].block.material, Steel);
}

TEST(CLoads, ACrackIsListedWhereItsBlocksMeet) {
    Stage stage;
    stage.blocks({0, 0, 0}, {1, 3, 1}).level().joints.set({0, 2, 0}, {0, 4, 0}, JointState::Cracked);
    const auto cracks = Runtime(stage.level()).list<corbel_crack>(corbel_world_cracks);
    ASSERT_EQ(cracks.size(), 1);
    const auto [x, y, z] = cracks[0].pose.position;
    EXPECT_EQ(Vec3(x, y, z), Vec3(0.5, 2, 0.5));
    EXPECT_EQ(Vec3(cracks[0].size.x, cracks[0].size.y, cracks[0].size.z), Vec3(1, 0, 1));
    EXPECT_EQ(cracks[0].piece, 0);
}

TEST(CTools, AChargeIsSetAndFiredAsInPlayMode) {
    const Runtime world(beams().level());
    const corbel_ray atPier{{-1, 1.5, -3}, {0, 0, 1}};
    EXPECT_NE(corbel_world_fire_charges(world), CORBEL_OK);
    ASSERT_EQ(corbel_world_use_tool(world, CORBEL_CHARGE, &atPier, 0), CORBEL_OK) << corbel_last_error();
    world.step(10);
    EXPECT_EQ(world.info().broken, 0);
    ASSERT_EQ(corbel_world_fire_charges(world), CORBEL_OK) << corbel_last_error();
    world.step(60);
    EXPECT_LT(world.info().standing, 30);
}

TEST(CTools, AThrowNeedsNothingToAimAtButABlastDoes) {
    const Runtime world(beams().level());
    const corbel_ray atSky{{20, 2, 0}, {0, 1, 0}};
    EXPECT_NE(corbel_world_use_tool(world, CORBEL_FREE_BLAST, &atSky, 0), CORBEL_OK);
    EXPECT_NE(corbel_world_use_tool(world, 99, &atSky, 0), CORBEL_OK);
    EXPECT_EQ(corbel_world_use_tool(world, CORBEL_FREE_THROW, &atSky, 0), CORBEL_OK);
    world.step();
    EXPECT_EQ(world.list<corbel_id>(corbel_world_pieces).size(), 2);
}

TEST(CTools, ADroppedScenarioDoesNothingMore) {
    Stage stage = beams();
    stage.level().scenarios.edit().push_back({"cut", 60, {{20, BreakAction{{3.5, 3.5, 0.5}}}}});
    for (const bool isDropped : {false, true}) {
        const Runtime world(stage.level(), optionsFor("cut"));
        world.step(5);
        EXPECT_TRUE(!isDropped || corbel_world_drop_scenario(world) == CORBEL_OK);
        world.step(30);
        EXPECT_EQ(world.info().broken, isDropped ? 0 : 1);
    }
}

} // namespace corbel::test
