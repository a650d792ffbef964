#include "engine/api/corbel/world.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace corbel::test {

using testing::HasSubstr;

TEST(Library, StepsSeeksActsAndSavesAsTheProgramDoes) {
    const std::string level = sourcePath("tests/samples/version-1.corbel.json");
    World world(level, "cut the post");
    EXPECT_EQ(world.standingBlocks().size(), world.counts().standing);
    world.seek(20);
    EXPECT_THAT(runCorbel({"simulate", level, "--frames", "20"}).out, HasSubstr(world.hash()));
    const World::Body piece = world.pieces().at(1);
    EXPECT_NEAR(piece.velocity[1], -9.81 * 20 / 60, 1e-6);
    EXPECT_EQ(world.blocksOf(piece.id).size(), 8);

    world.seek(0);
    world.breakBlock({-3, 1, -5});
    world.step();
    EXPECT_EQ(world.counts().broken, 2);
    const Scratch scratch;
    world.save(scratch.path("kept.corbel.json"));
    EXPECT_EQ(World(scratch.path("kept.corbel.json")).counts().standing, world.counts().standing);
}

TEST(Library, BadInputThrowsAnErrorThatNamesTheCause) {
    const std::string level = sourcePath("tests/samples/version-1.corbel.json");
    const auto throwsWith = [](const char* text) { return testing::ThrowsMessage<Error>(HasSubstr(text)); };
    EXPECT_THAT([] { World("missing.json"); }, throwsWith("missing.json"));
    EXPECT_THAT([&] { World(level, "none"); }, throwsWith("cut the post"));
    EXPECT_THAT([&] { World(level).dig({0, 0, 0}, NAN); }, throwsWith("radius"));
    EXPECT_THAT([&] { World(level).blast({0, 1e9, 0}, 1, 1); }, throwsWith("1024"));
    EXPECT_THAT([&] { return World(level).blocksOf(9); }, throwsWith("piece 9"));
}

TEST(Simulate, TimesEachStageAndEndsAsItWouldWithout) {
    const std::string level = sourcePath("tests/samples/version-1.corbel.json");
    const auto timed = nlohmann::json::parse(runCorbel({"simulate", level, "--stages", "--json"}).out);
    EXPECT_EQ(timed["stageMs"].size(), 8);
    EXPECT_THAT(runCorbel({"simulate", level}).out, HasSubstr(timed["hash"].get<std::string>()));
    EXPECT_THAT(runCorbel({"simulate", level, "--stages"}).out, HasSubstr("fracture"));
}

TEST(Export, GoesByTheEndingAndLeavesNoFileWhenItCannot) {
    const Scratch scratch;
    const std::string level = sourcePath("tests/samples/version-1.corbel.json");
    for (const auto& [options, cause] :
         std::vector<std::pair<std::vector<std::string>, std::string>>{{{"a.obj"}, ".glb or .vox"},
                                                                       {{"a.vox", "--colliders"}, "colliders"},
                                                                       {{"a.glb", "--building", "Mill"}, "\"Mill\""},
                                                                       {{"a.glb", "--scenario", "x"}, "everything"},
                                                                       {{"a.glb", "--terrain", "nan"}, "--terrain"}}) {
        std::vector<std::string> arguments{"export", level, "-o", scratch.path(options[0])};
        arguments.insert(arguments.end(), options.begin() + 1, options.end());
        const ProgramRun run = runCorbel(arguments);
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr(cause));
    }
    EXPECT_TRUE(scratch.names().empty());
    EXPECT_EQ(runCorbel({"export", level, "-o", scratch.path("a.GLB"), "--scenario", "everything"}).status, 0);
    EXPECT_TRUE(scratch.read("a.GLB").starts_with("glTF"));
}

} // namespace corbel::test
