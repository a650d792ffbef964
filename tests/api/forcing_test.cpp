#include "tests/api/runtime.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace corbel::test {

TEST(CForcing, IsTheSameAsInAScenario) {
    Stage stage;
    stage.blocks(Vec3(0), {1, 9, 2}, {Plaster}).loose({9, 0, 0}, {1, 5, 3}, {Planks});
    const Runtime world(stage.level());
    const corbel_quake natural{.direction = {0, 0, 1}, .peak = 3, .seconds = 2, .seed = 7};
    const corbel_quake recorded{.direction = {1, 0, 0}, .record = "0;0\n0,5;0,5\n1;0\n"};
    const corbel_wind wind{{40, 0, 0}, 1, 0};
    ASSERT_EQ(corbel_world_start_quake(world, &natural), CORBEL_OK);
    ASSERT_EQ(corbel_world_start_quake(world, &recorded), CORBEL_OK);
    ASSERT_EQ(corbel_world_start_wind(world, &wind), CORBEL_OK);
    world.step(30);
    const auto forcing = world.get<corbel_forcing>(corbel_world_forcing);
    EXPECT_EQ(forcing.wind_velocity.x, 40);
    EXPECT_NEAR(forcing.ground_acceleration.x, 0.5 * gravity, 0.75 * 3);
    world.step(120);

    stage.act(0, QuakeAction{.peak = 3, .seconds = 2, .direction = {0, 0, 1}, .seed = 7});
    stage.act(0, QuakeAction{.record = std::make_shared<Accelerogram>(Accelerogram{{{0, 0}, {0.5, 0.5}, {1, 0}}})});
    EXPECT_EQ(world.hash(), stage.act(0, WindAction{{40, 0, 0}, 1}).run(150).hash());
}

TEST(CForcing, RefusesWhatALevelWouldAndReadsNoFile) {
    const Runtime world{Level()};
    const corbel_quake tooStrong{.direction = {1, 0, 0}, .peak = 340, .seconds = 2};
    EXPECT_EQ(corbel_world_start_quake(world, &tooStrong), CORBEL_BAD_ARGUMENT);
    const corbel_quake garbled{.direction = {1, 0, 0}, .record = "0 0\n1 x\n"};
    EXPECT_EQ(corbel_world_start_quake(world, &garbled), CORBEL_BAD_DATA);
    EXPECT_THAT(corbel_last_error(), testing::HasSubstr("line 2"));
    const std::string_view fromAPeer = R"({"do": "quake", "file": "record.at2"})";
    EXPECT_EQ(corbel_world_act_bytes(world, fromAPeer.data(), fromAPeer.size()), CORBEL_BAD_DATA);
    EXPECT_THAT(corbel_last_error(), testing::HasSubstr("no file is read"));
}

} // namespace corbel::test
