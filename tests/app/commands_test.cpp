#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"
#include "tests/support/vox_writer.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace corbel::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

const std::string sample = sourcePath("tests/samples/version-1.corbel.json");
const std::string example = sourcePath("resources/examples/classic-playground.corbel.json");

json reportOf(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    const ProgramRun run = runCorbel(arguments, "unset DISPLAY");
    EXPECT_EQ(run.status, 0) << run.err;
    return json::parse(run.out);
}

std::string postLevel(const Scratch& scratch, const std::vector<Scenario>& scenarios) {
    Stage stage;
    stage.blocks({0, 0, 0}, {1, 4, 1}).blocks({5, 3, 0}, {2, 1, 1}, {Planks}).level().scenarios = Shared(scenarios);
    return scratch.write("столб.corbel.json", levelText(stage.level()));
}

} // namespace

TEST(Check, ReportsSupportAndFailsOnlyWhenStrict) {
    const Scratch scratch;
    const std::string level = postLevel(scratch, {});
    json report = reportOf({"check", level, "--drop", "0.5,1.5,0.5"});
    EXPECT_EQ(report["load"]["outcome"], "falls");
    EXPECT_EQ(report["load"]["floatingIn"], json::array({"Building 1"}));
    report.erase("load");
    EXPECT_EQ(report, json::parse(R"({"blocks": 6, "buildings": 1, "mass": 11600, "grounded": 1,
        "floating": 2, "floatingGroups": 1, "drop": 2, "bounds": {"min": [0, 0, 0], "max": [7, 4, 1]}})"));
    EXPECT_EQ(runCorbel({"check", level, "--strict"}).status, 1);
    EXPECT_TRUE(reportOf({"check", scratch.write("empty.json", levelText({}))})["bounds"].is_null());
}

TEST(Simulate, ReportsPiecesAndEventsWithCauses) {
    const json report = reportOf({"simulate", sample});
    EXPECT_EQ(report["frames"], 600);
    EXPECT_EQ(report["standing"].get<int>() + report["falling"].get<int>() + report["rubble"].get<int>() +
                  report["broken"].get<int>(),
              15);
    EXPECT_GT(report["stepMs"]["max"], 0);
    EXPECT_EQ(report["pieces"][1]["state"], "rubble");
    EXPECT_EQ(report["pieces"][1]["rotation"].size(), 4);
    EXPECT_EQ(
        report["events"][0],
        json::parse(R"({"frame": 0, "type": "broken", "at": [0.5, 2.5, 0.5], "cause": null, "building": "Gallows"})"));
    EXPECT_EQ(report["events"][1]["type"], "detached");
    EXPECT_EQ(report["events"][1]["cause"], 0);
    EXPECT_TRUE(reportOf({"simulate", sample, "--frames", "20"})["restFrame"].is_null());
}

TEST(Simulate, ThreadsAndARewindChangeNothingAndTheTraceHasEachFrame) {
    const Scratch scratch;
    const json straight =
        reportOf({"simulate", sample, "--scenario", "everything", "--threads", "1", "-o", scratch.path("kept.json")});
    const json rewound = reportOf({"simulate", sample, "--scenario", "everything", "--threads", "2", "--rewind", "70:7",
                                   "--trace", scratch.path("trace")});
    EXPECT_EQ(straight["hash"], rewound["hash"]);
    EXPECT_EQ(straight["events"], rewound["events"]);
    std::istringstream trace(scratch.read("trace"));
    json last{{"frame", -1}};
    for (std::string line; std::getline(trace, line); last = json::parse(line)) {
        ASSERT_EQ(json::parse(line)["frame"], last["frame"].get<int>() + 1);
    }
    EXPECT_EQ(last["hash"], straight["hash"]);
    EXPECT_EQ(last["pieces"], straight["pieces"]);
    EXPECT_EQ(reportOf({"check", scratch.path("kept.json")})["blocks"], straight["standing"]);
}

TEST(Simulate, AgainstATraceNamesTheFirstFrameAndPieceThatDiffer) {
    const Scratch scratch;
    const std::string level = postLevel(scratch, {{"plain", 40},
                                                  {"cut", 40, {{25, BreakAction{{0.5, 1.5, 0.5}}}}},
                                                  {"push", 40, {{9, BlastAction{{7, 3, 0.5}, 2, 5}}}},
                                                  {"short", 20},
                                                  {"long", 50}});
    const std::string trace = scratch.path("trace");
    ASSERT_EQ(runCorbel({"simulate", level, "--trace", trace}).status, 0);
    EXPECT_TRUE(reportOf({"simulate", level, "--against", trace, "--rewind", "30:5"}).at("difference").is_null());
    EXPECT_TRUE(reportOf({"simulate", level, "--against", trace, "--frames", "7"}).at("difference").is_null());
    for (const auto& [scenario, text] : {std::pair{"cut", "frame 26, piece 1\n  state: expected null, got \"falling\""},
                                         {"push", "frame 10, piece 0\n  center: expected ["},
                                         {"short", "the trace goes on to frame 21"},
                                         {"long", "the trace ends before frame 41"}}) {
        const ProgramRun run = runCorbel({"simulate", level, "--against", trace, "--scenario", scenario});
        EXPECT_EQ(run.status, 1);
        EXPECT_THAT(run.out, HasSubstr(text));
    }

    // Another tool has rewritten it: keys sorted, no spaces, a byte-order mark and CRLF.
    std::string rewritten = "\xef\xbb\xbf";
    std::istringstream lines(scratch.read("trace"));
    for (std::string line; std::getline(lines, line);) {
        rewritten += json::parse(line).dump() + "\r\n";
    }
    EXPECT_EQ(runCorbel({"simulate", level, "--against", scratch.write("other", rewritten + "\r\n")}).status, 0);
    for (const auto& [text, message] :
         {std::pair<std::string, std::string>{rewritten.substr(0, rewritten.size() - 30), "bad: line 41: broken JSON"},
          {rewritten.substr(rewritten.find('\n')), "bad: line 2, frame: expected frame 0"},
          {"{\"frame\": 0}", "hash"},
          {"", "the trace is empty"}}) {
        const ProgramRun run = runCorbel({"simulate", level, "--against", scratch.write("bad", text)});
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr(message));
    }
}

TEST(TestCommand, TheExampleAndTheSampleMeetTheirExpectations) {
    EXPECT_EQ(reportOf({"test", example, sample})["passed"], 4);
}

TEST(TestCommand, SaysWhatDiffersKeepsNamesAsTextAndCanUpdate) {
    const Scratch scratch;
    const std::string level = postLevel(
        scratch,
        {{.name = "<b> & 'it'", .frames = 5, .expectations = {{Count::Standing, {{5, 9}}}, {Count::Lost, {{0, 3}}}}}});
    const ProgramRun run = runCorbel({"test", level, "--junit", scratch.path("junit.xml")});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out, HasSubstr("standing: expected 5 to 9, got 4"));
    EXPECT_THAT(run.out, HasSubstr(R"(--scenario '<b> & '\''it'\''')"));
    EXPECT_THAT(scratch.read("junit.xml"), HasSubstr(R"(name="&lt;b&gt; &amp; 'it'")"));
    EXPECT_EQ(runCorbel({"test", level, "--update"}).status, 0);
    EXPECT_THAT(scratch.read("столб.corbel.json"), HasSubstr(R"("expect": {"standing": 4, "lost": [0, 3]})"));
}

TEST(Import, TakesASizeAndAMaterial) {
    const Scratch scratch;
    const std::string model =
        scratch.write("model.vox", VoxWriter().model({1, 1, 2}, {{0, 0, 0, 1}, {0, 0, 1, 1}}).bytes());
    EXPECT_EQ(reportOf({"import", model, "-o", scratch.path("a.json"), "--size", "2", "--like", "Planks"})["blocks"],
              2);
    EXPECT_EQ(reportOf({"check", scratch.path("a.json")})["mass"], 2 * 8 * 600);
}

TEST(Format, LeavesASavedLevelAsItIs) {
    const Scratch scratch;
    ASSERT_EQ(runCorbel({"format", example, "-o", scratch.path("a.json")}).status, 0);
    EXPECT_EQ(scratch.read("a.json"), scratch.read(example));
}

TEST(Format, AFailedWriteLeavesTheOldFileWholeAndNothingElse) {
    const Scratch scratch;
    const ProgramRun run = runCorbel({"format", example, "-o", scratch.write("a.json", "old")}, "ulimit -f 2");
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("a.json: cannot be written: File too large"));
    EXPECT_EQ(scratch.read("a.json"), "old");
    EXPECT_EQ(scratch.names().size(), 1);
}

TEST(CommandLine, BadInputOrUsageGetsAMessageStatusTwoAndNoOutput) {
    const Scratch scratch;
    const Scratch outputs;
    const std::string out = outputs.path("out");
    const std::string broken = scratch.write("broken.json", "{\n\"format\": }");
    const std::string huge = scratch.write("huge.json", "");
    std::filesystem::resize_file(huge, limits::fileBytes + 1);
    for (const auto& [arguments, message] : std::initializer_list<std::pair<std::vector<std::string>, std::string>>{
             {{"check", broken}, "broken.json: line 2, column 11: broken JSON"},
             {{broken}, "line 2"},
             {{"format", broken, "-o", out}, "line 2"},
             {{"check", huge}, "1 GiB"},
             {{"check", scratch.path("absent")}, "No such file"},
             {{"check", scratch.path()}, "directory"},
             {{"check"}, "LEVEL"},
             {{"chekc", example}, "did you mean \"check\""},
             {{"check", example, "--drop", "1,nan,1"}, "--drop"},
             {{"check", example, "--drop", "90,90,90"}, "no block"},
             {{"simulate", example, "--frames", "-1"}, "--frames"},
             {{"simulate", example, "--rewind", "5:9"}, "--rewind"},
             {{"simulate", example, "--scenario", "nope", "--trace", out}, "\"Cut the chain\""},
             {{"simulate", example, "--frames", "1", "-o", out + "/a"}, "cannot be written"},
             {{"simulate", example, "--against", scratch.path("absent")}, "No such file"},
             {{"simulate", example, "--against", scratch.path()}, "directory"},
             {{"render", example, "-o", out, "--overlay", "support,damage"}, "--overlay"},
             {{"test", postLevel(scratch, {})}, "no scenario"},
             {{"import", broken, "-o", out}, "these can: .vox, .schem"},
             {{"import", broken, "-o", out, "--size", "3"}, "0.5, 1 or 2"},
             {{"render", example, "-o", out, "--size", "0x9"}, "--size"},
             {{"render", example, "-o", out}, "needs a display"}}) {
        const ProgramRun run = runCorbel(arguments, "unset DISPLAY WAYLAND_DISPLAY");
        EXPECT_EQ(run.status, 2) << message;
        EXPECT_THAT(run.err, HasSubstr(message));
        EXPECT_EQ(run.out, "");
        EXPECT_TRUE(outputs.names().empty());
    }
}

TEST(Scenes, AreThoseOfTheSharedGenerator) {
    const std::filesystem::path script = sourcePath("../shared/scenes/make.py");
    if (!std::filesystem::exists(script)) {
        GTEST_SKIP() << "the generator is absent";
    }
    const Scratch scratch;
    runCorbel({"--version"}, "python3 -B '" + script.string() + "' " + scratch.path());
    for (const auto& [name, level] :
         {std::pair{"pile", pileScene()}, {"floors", floorsScene()}, {"tower", towerScene()}, {"town", townScene()}}) {
        EXPECT_TRUE(levelText(loadLevel(scratch.path(std::string(name) + ".corbel.json")).value().level) ==
                    levelText(level))
            << name;
    }
}

} // namespace corbel::test
