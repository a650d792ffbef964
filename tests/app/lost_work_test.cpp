#include "engine/io/native/level_reader.h"
#include "tests/support/scratch.h"
#include "tests/support/vox_writer.h"

#include <gmock/gmock.h>

namespace corbel::test {
namespace {

using testing::HasSubstr;
namespace fs = std::filesystem;

const std::string post = R"({"format": "corbel-level", "version": 1,
  "terrain": {"generator": "heightmap", "file": "map.r16", "heights": [0, 0]},
  "buildings": [{"name": "Post", "blocks": [{"at": [0, 0, 0], "material": "stone", "count": [1, 4, 1]}]},
                {"name": "Cloud", "owner": "me", "blocks": [{"at": [-9, 1, 0], "material": "stone"}]}],
  "rubble": [{"position": [9, 0, 0], "note": "keep me", "blocks": [{"at": [0, 0, 0], "material": "stone", "count": [3, 1, 1]}]}],
  "scenarios": [{"name": "cut", "frames": 200, "ticket": 7, "expect": {"broken": 2},
                 "actions": [{"do": "break", "at": [0.5, 0.5, 0.5]}, {"do": "break", "at": [10.5, 0.5, 0.5]}]},
                {"name": "other", "frames": 1, "expect": {"broken": 0}}]})";

} // namespace

/// A folder with a level on a heightmap, in which the program is run.
class LostWork : public testing::Test {
protected:
    LostWork() {
        folder.write("a.corbel.json", post);
        folder.write("map.r16", std::string(8, '\0'));
    }

    [[nodiscard]] ProgramRun run(const std::vector<std::string>& arguments, const std::string& prelude = "") const {
        return runCorbel(arguments, "cd " + folder.path() + "\n" + prelude);
    }

    [[nodiscard]] std::map<std::string, std::string> contents() const {
        std::map<std::string, std::string> files;
        for (const std::string& name : folder.names()) {
            files[name] = folder.read(name);
        }
        return files;
    }

    /// Each command must be refused in these words, and change no file.
    void expectRefusals(const std::string& words, const std::vector<std::vector<std::string>>& commands) const {
        const auto before = contents();
        for (const std::vector<std::string>& arguments : commands) {
            SCOPED_TRACE(testing::PrintToString(arguments));
            const ProgramRun refused = run(arguments);
            EXPECT_EQ(refused.status, 2);
            EXPECT_THAT(refused.err, HasSubstr(words));
            EXPECT_EQ(contents(), before);
        }
    }

    Scratch folder;
};

TEST_F(LostWork, NoOutputReplacesAnInputALevelOrAnotherOutputByAnyName) {
    folder.write("hut.vox", VoxWriter().model(Int3(1), {{0, 0, 0, 1}}).bytes());
    folder.write("b.corbel.json", "{ damaged");
    folder.write("renamed.glb", "// A level by its contents.\n" + post);
    folder.write("hut.json", R"({"blocks": [], "format": "Corbel-Building", "version": 1})");
    ASSERT_EQ(run({"simulate", "a.corbel.json", "--frames", "1", "--trace", "trace"}).status, 0);
    fs::create_symlink("a.corbel.json", folder.path("soft"));
    fs::create_symlink("absent", folder.path("dangling"));
    fs::create_symlink(".", folder.path("here"));
    fs::create_hard_link(folder.path("map.r16"), folder.path("hard.vox"));
    expectRefusals(" name", {{"import", "hut.vox", "-o", "hut.vox"},
                             {"import", "map.r16", "-o", "here/./map.r16"},
                             {"simulate", "a.corbel.json", "--trace", "a.corbel.json"},
                             {"simulate", "a.corbel.json", "--trace", "soft"},
                             {"simulate", "a.corbel.json", "--trace", "hut.json"},
                             {"simulate", "a.corbel.json", "--trace", "trace", "--against", "trace"},
                             {"simulate", "a.corbel.json", "-o", "trace", "--against", "trace"},
                             {"simulate", "a.corbel.json", "--trace", "absent", "-o", "dangling"},
                             {"simulate", "a.corbel.json", "-o", "map.r16"},
                             {"format", "a.corbel.json", "-o", "hard.vox"},
                             {"render", "a.corbel.json", "-o", "map.r16"},
                             {"render", "a.corbel.json", "-o", "b.corbel.json"},
                             {"export", "a.corbel.json", "-o", "hard.vox"},
                             {"export", "a.corbel.json", "-o", "renamed.glb"},
                             {"test", "--junit", "b.corbel.json", "a.corbel.json"},
                             {"test", "--junit", "map.r16", "a.corbel.json"}});
    EXPECT_EQ(run({"simulate", "a.corbel.json", "--trace", "trace"}).status, 0);
    EXPECT_EQ(run({"simulate", "a.corbel.json", "--trace", "/dev/null", "-o", "/dev/null"}).status, 0);
    EXPECT_EQ(run({"format", "a.corbel.json", "-o", "soft"}).status, 0);
}

TEST_F(LostWork, NoOutputReplacesAFileThatTheLevelOrTheModelNames) {
    fs::copy(sourcePath("tests/samples/quarters.png"), folder.path("skin.png"));
    folder.write("hut.building.json",
                 R"({"format": "corbel-building", "version": 1, "blocks": [{"at": [0, 0, 0], "material": "stone"}]})");
    ASSERT_EQ(run({"export", "a.corbel.json", "-o", "statue.glb"}).status, 0);
    folder.write("b.corbel.json", R"({"format": "corbel-level", "version": 2, "scenarios": [{"name": "a", "frames": 1}],
        "materials": [{"name": "poster", "texture": "skin.png"}], "prefabs": [{"name": "Hut", "file": "hut.building.json"}],
        "entities": [{"type": "prop", "at": [0, 0, 0], "properties": {"mesh": "statue.glb"}}]})");
    folder.write("wall.obj", "mtllib wall.mtl\nusemtl a\nv 0 0 0\nv 4 0 0\nv 0 4 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    folder.write("wall.mtl", "newmtl a\nmap_Kd skin.png\n");
    expectRefusals("would replace", {{"export", "b.corbel.json", "-o", "statue.glb"},
                                     {"simulate", "b.corbel.json", "-o", "hut.building.json"},
                                     {"simulate", "b.corbel.json", "--trace", "statue.glb"},
                                     {"format", "b.corbel.json", "-o", "hut.building.json"},
                                     {"format", "b.corbel.json", "-o", "skin.png"},
                                     {"render", "b.corbel.json", "-o", "skin.png"},
                                     {"test", "b.corbel.json", "--junit", "skin.png"},
                                     {"import", "wall.obj", "-o", "wall.mtl"},
                                     {"import", "wall.obj", "-o", "skin.png"}});
}

TEST_F(LostWork, AKeptResultRetiresItsScenarioAndKeepsUnknownFields) {
    ASSERT_EQ(run({"simulate", "a.corbel.json", "-o", "a.corbel.json"}).status, 0);
    const Level kept = loadLevel(folder.path("a.corbel.json")).value().level;
    EXPECT_EQ(kept.scenarios->at(0), (Scenario{.name = "cut", .frames = 200, .unknownFields = ", \"ticket\": 7"}));
    EXPECT_EQ(kept.scenarios->at(1).expectations.size(), 1);
    EXPECT_EQ(std::ranges::count(*kept.rubble, ", \"note\": \"keep me\"", &KeptRubble::unknownFields), 2);
    EXPECT_THAT(folder.read("a.corbel.json"), HasSubstr("\"owner\": \"me\""));
    EXPECT_THAT(run({"simulate", "a.corbel.json"}).out, HasSubstr("0 broken"));
    EXPECT_EQ(run({"test", "a.corbel.json"}).status, 0);
}

TEST_F(LostWork, StandardOutputIsAppendedTo) {
    folder.write("log", "earlier\n");
    EXPECT_EQ(run({"format", "a.corbel.json", "-o", "/dev/stdout"}, "\"$@\" >>log; exit").status, 0);
    EXPECT_THAT(folder.read("log"), testing::StartsWith("earlier\n{\n  \"format\""));
}

TEST_F(LostWork, AHeightmapIsFoundThroughLinks) {
    fs::create_directories(folder.path("deep/down"));
    fs::create_symlink("deep/down", folder.path("linked"));
    fs::create_symlink("../a.corbel.json", folder.path("deep/link.corbel.json"));
    EXPECT_EQ(run({"check", "deep/link.corbel.json"}).status, 0);
    ASSERT_EQ(run({"format", "a.corbel.json", "-o", "linked/b.corbel.json"}).status, 0);
    ASSERT_EQ(run({"import", "linked/../../map.r16", "-o", "linked/c.corbel.json"}).status, 0);
    for (const char* name : {"linked/b.corbel.json", "deep/down/b.corbel.json", "deep/down/c.corbel.json"}) {
        EXPECT_THAT(folder.read(name), HasSubstr("\"../../map.r16\""));
        EXPECT_EQ(run({"check", name}).status, 0) << name;
    }
    // As version 0.1 saved it, relative to the linked name.
    folder.write("linked/old.corbel.json", std::string(post).replace(post.find("map.r16"), 0, "../"));
    EXPECT_EQ(run({"check", "linked/old.corbel.json"}).status, 0);
}

TEST_F(LostWork, NoLevelIsWrittenThatCouldNotNameItsHeightmap) {
    fs::create_directory(folder.path("h\xf6he"));
    for (const char* name : {"h\xf6he.r16", "h\xf6he/map.r16"}) {
        const ProgramRun refused = run({"import", folder.write(name, std::string(8, '\0')), "-o", "b.corbel.json"});
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, HasSubstr("not UTF-8"));
        EXPECT_FALSE(fs::exists(folder.path("b.corbel.json")));
    }
    EXPECT_EQ(run({"import", "h\xf6he/map.r16", "-o", "h\xf6he/b.corbel.json"}).status, 0);
    EXPECT_EQ(run({"check", "h\xf6he/b.corbel.json"}).status, 0);
}

TEST_F(LostWork, AnInterruptedRunLeavesNoFileAndNoGreenReport) {
    const auto before = contents();
    EXPECT_EQ(run({"simulate", "a.corbel.json", "--frames", "1000000", "--trace", "trace"},
                  "set -- timeout -s INT 0.3 \"$@\"")
                  .status,
              124);
    EXPECT_EQ(contents(), before);

    // The program dies of the first line that it prints, which is after its first scenario.
    ASSERT_EQ(run({"test", "a.corbel.json", "--junit", "report.xml"}).status, 0);
    const ProgramRun killed =
        run({"test", "a.corbel.json", "--junit", "report.xml"},
            "mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; env --default-signal \"$@\" >&4 2>/dev/null; exit");
    EXPECT_EQ(killed.status, 128 + SIGPIPE);
    EXPECT_THAT(folder.read("report.xml"), HasSubstr("did not finish"));
}

} // namespace corbel::test
