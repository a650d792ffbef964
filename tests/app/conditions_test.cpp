#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace corbel::test {
namespace {

/// A post, and a scenario for each of these heights at which to cut it. Each asks that four blocks stay standing.
std::string cutPostText(std::initializer_list<double> heights) {
    nlohmann::json level = nlohmann::json::parse(R"({"format": "corbel-level", "version": 2, "buildings": [
        {"name": "Post", "blocks": [{"at": [0, 0, 0], "count": [1, 8, 1], "material": "stone"}]}]})");
    for (const double height : heights) {
        nlohmann::json scenario =
            nlohmann::json::parse(R"({"frames": 90, "actions": [{"do": "break", "at": [0.5, 0, 0.5]}],
            "expect": {"where": [{"building": "Post", "standing": 4}]}})");
        scenario["actions"][0]["at"][1] = height;
        level["scenarios"].push_back(scenario);
    }
    return level.dump();
}

TEST(TestCommand, VaryingFindsAFlukeAndJobsAndShardsChangeNothing) {
    const Scratch scratch;
    // The second cut is a centimetre from the next block.
    const std::string level = scratch.write("post.corbel.json", cutPostText({4.5, 4.01, 4.6}));
    EXPECT_EQ(runCorbel({"test", level}).status, 0);
    const ProgramRun run = runCorbel({"test", level, "--vary", "20", "--json"});
    EXPECT_EQ(run.status, 1);
    const nlohmann::json scenarios = nlohmann::json::parse(run.out)["scenarios"];
    EXPECT_EQ(scenarios[0]["varied"], nlohmann::json::parse(R"({"runs": 20, "passed": 20})"));
    EXPECT_THAT(scenarios[1]["varied"]["passed"].get<int>(), testing::AllOf(testing::Gt(5), testing::Lt(20)));
    EXPECT_THAT(runCorbel({"test", level, "--vary", "20"}).out,
                testing::AllOf(testing::HasSubstr("expected 4, got 3"), testing::HasSubstr("--varied")));

    EXPECT_EQ(runCorbel({"test", level, "--vary", "20", "--json", "--jobs", "3"}).out, run.out);
    const auto shard = [&](const char* which) {
        return nlohmann::json::parse(
            runCorbel({"test", level, "--vary", "20", "--json", "--shard", which}).out)["scenarios"];
    };
    EXPECT_EQ(shard("1/2"), nlohmann::json::array({scenarios[0], scenarios[2]}));
    EXPECT_EQ(shard("2/2"), nlohmann::json::array({scenarios[1]}));
    EXPECT_EQ(runCorbel({"test", level, "--shard", "5/5"}).status, 0);
    EXPECT_EQ(runCorbel({"test", level, "--shard", "0/5"}).status, 2);

    const std::string before = scratch.read("post.corbel.json");
    EXPECT_EQ(runCorbel({"test", level, "--vary", "20", "--update"}).status, 1);
    EXPECT_EQ(scratch.read("post.corbel.json"), before);
}

TEST(Reports, CountByBuildingAndCompareSaysWhereRunsPart) {
    const Scratch scratch;
    const std::string older = scratch.write("old.corbel.json", cutPostText({4.5}));
    const nlohmann::json report = nlohmann::json::parse(runCorbel({"simulate", older, "--json"}).out);
    EXPECT_EQ(report["buildings"],
              nlohmann::json::parse(
                  R"([{"name": "Post", "standing": 4, "falling": 0, "rubble": 3, "broken": 1, "lost": 0}])"));
    for (const nlohmann::json& event : report["events"]) {
        EXPECT_EQ(event["building"], "Post") << event;
    }
    const ProgramRun run = runCorbel({"compare", older, scratch.write("new.corbel.json", cutPostText({2.5}))});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, testing::AllOf(testing::HasSubstr("part at frame 1"), testing::HasSubstr("4 → 2")));
    EXPECT_TRUE(nlohmann::json::parse(runCorbel({"compare", older, older, "--json"}).out)["parting"].is_null());
}

TEST(Render, AFilmNeedsAKnownEndingAndAWebmNeedsFfmpeg) {
    const Scratch scratch;
    const std::string level = scratch.write("post.corbel.json", cutPostText({4.5}));
    const ProgramRun run =
        runCorbel({"render", level, "--frames", "0:9", "-o", scratch.path("a.webm")}, "export PATH=" + scratch.path());
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, testing::AllOf(testing::HasSubstr("needs ffmpeg"), testing::HasSubstr(".gif")));
    EXPECT_THAT(runCorbel({"render", level, "--frames", "0:9", "-o", scratch.path("a.png")}).err,
                testing::HasSubstr("must end in .gif or .webm"));
    EXPECT_EQ(scratch.names().size(), 1);
}

} // namespace
} // namespace corbel::test
