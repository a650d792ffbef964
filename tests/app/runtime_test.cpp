#include "corbel/corbel.h"
#include "corbel/world.h"
#include "engine/io/base/files.h"
#include "engine/io/native/level_writer.h"
#include "tests/api/runtime.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

#include <thread>

namespace corbel::test {
using testing::HasSubstr;

TEST(CInterface, GivesTheProgramsHashOnItsOwnThreadOrTheGames) {
    const std::string castle = "resources/examples/castle.corbel.json";
    const std::string report = runCorbel({"simulate", sourcePath(castle), "--frames", "200"}).out;
    corbel_options options = optionsFor("Siege");
    int loops = 0;
    const Runtime alone(castle, options);
    options.user = &loops;
    options.parallel_for = [](corbel_task* task, void* data, std::uint32_t count, std::uint32_t /*grain*/, void* user) {
        ++*static_cast<int*>(user);
        const std::jthread other(task, 0, count / 3, data);
        task(count / 3, count, data);
    };
    const Runtime shared(castle, options);
    alone.step(200);
    shared.step(200);
    EXPECT_THAT(report, HasSubstr(alone.hash()));
    EXPECT_EQ(shared.hash(), alone.hash());
    EXPECT_GT(loops, 0);
}

TEST(CInterface, WithoutAScenarioNothingHappensHereOrInTheClass) {
    const std::string path = "resources/examples/bell-tower.corbel.json";
    const Runtime world(path, optionsFor(nullptr));
    World same(sourcePath(path), World::NoScenario());
    world.step(30);
    same.seek(30);
    EXPECT_EQ(world.info().broken, 0);
    EXPECT_EQ(world.hash(), same.hash());
}

TEST(CInterface, FollowingTheChangesGivesThePictureOfAFreshWorldEvenAcrossRewinds) {
    forSeeds(4, [](Dice& dice) {
        Stage stage = randomStage(dice.whole(1, 1000));
        stage.level().scenarios.edit().push_back({"all", 100, stage.actions()});
        const Runtime followed(stage.level(), optionsFor("all", 16));
        Mirror mirror;
        for (int frame = 0; frame < 90; ++frame) {
            followed.step();
            if (frame == 70) {
                ASSERT_EQ(corbel_world_seek(followed, 20), CORBEL_OK);
            }
            if (dice.chance(0.5)) {
                mirror.follow(followed);
            }
        }
        mirror.follow(followed);
        const Runtime fresh(stage.level(), optionsFor("all"));
        fresh.step(followed.info().frame);
        Mirror first;
        first.follow(fresh);
        EXPECT_EQ(mirror.picture(), first.picture());
    });
}

TEST(CInterface, RaysSweepsAndOverlapsMatchGeometry) {
    const Runtime world(Stage().blocks({0, 0, 0}, {4, 4, 1}, {Bricks}).loose({10, 0, 0}).level());
    const corbel_ray ray{{2, 2, 11}, {0, 0, -5}};
    const auto hit = world.get<corbel_hit>(corbel_world_cast_ray, &ray, 100);
    EXPECT_NEAR(hit.distance, 10, 1e-9);
    EXPECT_EQ(hit.material, Bricks);
    EXPECT_STREQ(hit.building, "Building 1");

    // The ball's centre passes 0.3 m beside the wall's end, and so meets its edge 0.4 m early.
    corbel_shape ball{.pose = {{4.3, 2, 11}}, .radius = 0.5};
    corbel_vec3 travel{0, 0, -20};
    EXPECT_NEAR(world.get<corbel_hit>(corbel_world_sweep, &ball, &travel).distance, 9.6, 2e-3);
    travel = {0, -20, 0};
    const auto ground = world.get<corbel_hit>(corbel_world_sweep, &ball, &travel);
    EXPECT_NEAR(ground.distance, 1.5, 0.01);
    EXPECT_EQ(ground.material, CORBEL_GROUND);

    ball.pose.position = {2, 2, 1.4};
    EXPECT_EQ(world.list<corbel_hit>(corbel_world_overlap, &ball).size(), 4);
    const corbel_shape box{.pose = {{10.5, 1.4, 0.5}}, .size = {1, 1, 1}};
    const std::vector<corbel_hit> crate = world.list<corbel_hit>(corbel_world_overlap, &box);
    ASSERT_EQ(crate.size(), 1);
    EXPECT_NEAR(crate[0].distance, 0.1, 1e-6);
    EXPECT_EQ(world.get<corbel_piece>(corbel_world_piece, crate[0].piece).blocks, 1);
}

TEST(CInterface, ABlockHasTheLoadOfTheWeightAboveIt) {
    const Runtime world(Stage().blocks({0, 0, 0}, {1, 20, 1}).level());
    const MaterialPhysics& stone = builtInMaterial(Stone).physics;
    corbel_vec3 at{0.5, 5.5, 0.5};
    EXPECT_NEAR(world.get<corbel_block>(corbel_world_block_at, &at).load /
                    (15 * stone.density * gravity / (1e6 * stone.compression)),
                1, 0.01);
    at.y = 20.1;
    EXPECT_EQ(world.get<corbel_block>(corbel_world_block_at, &at).is_there, 0);
}

TEST(CInterface, EachEventLeadsBackToItsActionAndImpactsHaveTheEnergyOfTheFall) {
    const Runtime world(Stage().blocks({0, 0, 0}, {1, 3, 1}).level());
    world.act(R"({"do": "break", "at": [50, 50, 50]})");
    world.act(R"({"do": "break", "at": [0.5, 0.5, 0.5]})");
    std::map<std::int64_t, std::int64_t> actionOf;
    double energy = 0;
    for (int frame = 0; frame < 90; ++frame) {
        world.step();
        for (const corbel_event& event : world.list<corbel_event>(corbel_world_events)) {
            const std::int64_t action = actionOf[event.number] =
                event.cause_action >= 0 ? event.cause_action : actionOf.at(event.cause_event);
            EXPECT_EQ(action, event.type == CORBEL_EVENT_MISSED ? 0 : 1);
            energy += event.type == CORBEL_EFFECT_IMPACT ? event.energy : 0;
        }
    }
    EXPECT_NEAR(energy / (2 * builtInMaterial(Stone).physics.density * gravity), 1, 0.35);
}

TEST(CInterface, EveryActionGivesTheSameWorldAsItsBytes) {
    const Level level = Stage().blocks({0, 0, 0}, {6, 6, 2}).level();
    const Runtime direct(level);
    const Runtime remote(level);
    for (std::int32_t type = CORBEL_REMOVE_BODY; type >= 0; --type) {
        corbel_action action = corbel_default_action(type);
        action.at = {type % 6 + 0.0, 3, 1.5};
        action.to = {2, 1, 20};
        action.vector = {0.1, 0, -1};
        action.name = "ramp";
        ASSERT_EQ(corbel_world_act(direct, &action), CORBEL_OK) << corbel_last_error();
        const auto bytes = direct.get<corbel_bytes>(corbel_world_encode_action, &action);
        remote.act({static_cast<const char*>(bytes.data), bytes.size});
        direct.step(2);
        remote.step(2);
        ASSERT_EQ(direct.hash(), remote.hash());
    }
    EXPECT_GT(direct.info().broken, 0);
}

TEST(CInterface, AChallengeIsWonWithItsToolsAndCanBeRewound) {
    const Runtime world("resources/challenges/01-water-tower.corbel.json", optionsFor(nullptr, 64));
    corbel_action action{};
    for (const double x : {3.0, -1.0}) {
        const corbel_ray ray{{x, 1.75, -1.75}, {-1, 0, 0}};
        EXPECT_EQ(corbel_world_aim_tool(world, CORBEL_LAUNCHER, &ray, &action), CORBEL_REFUSED);
        action = world.get<corbel_action>(corbel_world_aim_tool, CORBEL_SLEDGEHAMMER, &ray);
        EXPECT_EQ(corbel_world_act(world, &action), CORBEL_OK);
        world.step(90);
    }
    world.step(700);
    const auto won = world.get<corbel_challenge>(corbel_world_challenge);
    EXPECT_EQ(won.outcome, CORBEL_WON);
    EXPECT_EQ(won.tools_left[CORBEL_SLEDGEHAMMER], 3);
    EXPECT_LT(won.goals[0].top, 9);

    const std::string hash = world.hash();
    EXPECT_EQ(corbel_world_seek(world, 0), CORBEL_OK);
    world.step(880);
    EXPECT_EQ(world.hash(), hash);
    EXPECT_EQ(corbel_world_seek(world, 0), CORBEL_OK);
    EXPECT_EQ(corbel_world_drop_future(world), CORBEL_OK);
    world.step(100);
    EXPECT_EQ(world.info().broken, 0);
}

TEST(CInterface, TheWalkerWalksIntoAZoneAndSetsItsTriggerOff) {
    Stage stage;
    stage.blocks({9, 0, 0}).entity({"zone", "Gate", {0, 0, -6}});
    stage.entity({"trigger", "Trap", {}, 0, {{"zone", "Gate"}}, {}, {{0, BreakAction{{9.5, 0.5, 0.5}}}}});
    const Runtime world(stage.level());
    const corbel_vec3 feet{0, 0, 0};
    ASSERT_EQ(corbel_world_place_walker(world, &feet), CORBEL_OK);
    const corbel_walk forward{.move = {0, 0, 1}};
    corbel_walker walker{};
    for (int frame = 0; frame < 120; ++frame) {
        walker = world.get<corbel_walker>(corbel_world_walk, &forward);
        world.step();
    }
    EXPECT_NEAR(walker.feet.z, -10, 0.6);
    EXPECT_EQ(world.info().broken, 1);
    const corbel_entity zone = world.list<corbel_entity>(corbel_world_entities).at(0);
    EXPECT_STREQ(zone.name, "Gate");
    EXPECT_STREQ(zone.properties[0].name, "depth");
}

TEST(CInterface, ALevelFromMemoryAsksTheGameForItsFiles) {
    const std::string level =
        R"({"format": "corbel-level", "version": 2, "terrain": {"generator": "heightmap", "file": "../maps/a.png"}})";
    struct Host {
        std::string png = readFile(sourcePath("tests/samples/quarters.png")).value();
        std::string asked;
    } host;
    corbel_options options = corbel_default_options();
    EXPECT_EQ(corbel_world_open_memory(level.data(), level.size(), &options), nullptr);
    EXPECT_THAT(corbel_last_error(), testing::StartsWith("level: terrain.file: ../maps/a.png: "));
    options.user = &host;
    options.read_file = [](const char* name, corbel_bytes* bytes, void* user) {
        auto& own = *static_cast<Host*>(user);
        own.asked = name;
        *bytes = {own.png.data(), own.png.size()};
        return 0;
    };
    corbel_world* world = corbel_world_open_memory(level.data(), level.size(), &options);
    EXPECT_NE(world, nullptr) << corbel_last_error();
    EXPECT_EQ(host.asked, "../maps/a.png");
    corbel_world_close(world);
}

TEST(CInterface, BadInputNamesItsCauseAndChangesNothing) {
    const Runtime world(Stage().loose({0, 0, 0}).level());
    const Runtime twin(Stage().loose({0, 0, 0}).level());
    const auto expectError = [](int status, int wanted, const char* words) {
        EXPECT_EQ(status, wanted);
        EXPECT_THAT(corbel_last_error(), HasSubstr(words));
    };
    EXPECT_EQ(corbel_world_open(nullptr, nullptr), nullptr);
    EXPECT_EQ(corbel_world_open("no such.corbel.json", nullptr), nullptr);
    EXPECT_THAT(corbel_last_error(), HasSubstr("no such.corbel.json"));
    expectError(corbel_world_step(nullptr), CORBEL_BAD_ARGUMENT, "corbel_world_step: world: this is a null pointer");
    expectError(corbel_world_changes(world, nullptr), CORBEL_BAD_ARGUMENT, "changes");
    corbel_action blast = corbel_default_action(CORBEL_BLAST);
    blast.at.y = std::nan("");
    expectError(corbel_world_act(world, &blast), CORBEL_BAD_ARGUMENT, "at: ");
    blast = corbel_default_action(99);
    expectError(corbel_world_act(world, &blast), CORBEL_BAD_ARGUMENT, "type: ");
    expectError(corbel_world_act_bytes(world, "{\"do\": 1", 8), CORBEL_BAD_DATA, "line 1");
    expectError(corbel_world_restore(world, "CORBEL", 6), CORBEL_BAD_DATA, "no snapshot");
    expectError(corbel_world_seek(world, 5), CORBEL_BAD_ARGUMENT, "frame: ");
    world.step();
    twin.step();
    EXPECT_EQ(world.hash(), twin.hash());

    const corbel_vec3 at{0.5, 0.5, 0.5};
    const corbel_id id = world.get<corbel_block>(corbel_world_block_at, &at).piece;
    corbel_piece piece{};
    expectError(corbel_world_piece(twin, id, &piece), CORBEL_STALE_ID, "id: ");
    world.act(R"({"do": "break", "at": [0.5, 0.5, 0.5]})");
    world.step();
    expectError(corbel_world_piece(world, id, &piece), CORBEL_STALE_ID, "id: ");
}

TEST(WebPage, HoldsTheLevelWhereNoTextCanEndItsScriptAndSaysHowToGetAPlayer) {
    const Scratch scratch;
    Level level = Stage().blocks({0, 0, 0}).level();
    level.scenarios.edit().push_back({"</script><!--"});
    const std::vector<std::string> command{"export",     scratch.write("a.corbel.json", levelText(level)),
                                           "-o",         scratch.path("a.html"),
                                           "--scenario", "</script><!--"};
    const std::string player = "export CORBEL_PLAYER=" + scratch.path("player.html");
    EXPECT_THAT(runCorbel(command, player).err, HasSubstr("scripts/build-player"));
    scratch.write("player.html", "[CORBEL_LEVEL_GOES_HERE]");
    EXPECT_EQ(runCorbel(command, player).status, 0);
    EXPECT_THAT(scratch.read("a.html"), testing::AllOf(HasSubstr("\\u003c/script>"), testing::Not(HasSubstr("<"))));
}

} // namespace corbel::test
