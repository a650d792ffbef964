#include "tests/support/scratch.h"
#include "tests/support/vox_writer.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace corbel::test {

using testing::HasSubstr;

class Verdicts : public testing::Test {
protected:
    [[nodiscard]] std::string level(const std::string& fields, const std::string& name = "a.corbel.json") const {
        return folder.write(name, R"({"format": "corbel-level", "version": 2, "rules": "physical", )" + fields + "}");
    }

    [[nodiscard]] std::string blockWith(const std::string& fields, const std::string& name = "a.corbel.json") const {
        return level(
            R"("buildings": [{"name": "Block", "blocks": [{"at": [0, 0, 0], "material": "stone"}]}], )" + fields, name);
    }

    /// A post with an arm, whose tip would be too much for any stone.
    [[nodiscard]] std::string gallows() const {
        std::vector<glm::ivec4> voxels{{0, 0, 0, 1}, {0, 0, 1, 1}};
        for (int x = 0; x < 40; ++x) {
            voxels.emplace_back(x, 0, 2, 1);
        }
        return folder.write("arm.vox", VoxWriter().model({40, 1, 3}, voxels).bytes());
    }

    Scratch folder;
};

TEST_F(Verdicts, CheckSeesAMastToppleAndALooseBeamSnap) {
    for (const char* fields :
         {R"("buildings": [{"name": "Wall", "blocks": [{"at": [7, 0, 0], "count": [1, 3, 1], "material": "glass"}]}],
             "rubble": [{"position": [0, 0, 0], "rotation": [0, 0, -0.03, 0.99955], "blocks": [{"at": [-1, 0, 0], "count": [1, 20, 1], "material": "steel"}]}])",
          R"("buildings": [{"name": "Post", "blocks": [{"at": [0, 0, 0], "count": [2, 4, 1], "material": "stone"}]},
             {"name": "Beam", "loose": true, "blocks": [{"at": [-10, 4, 0], "count": [22, 1, 1], "material": "stone"}]}])"}) {
        const ProgramRun checked = runCorbel({"check", "--strict", level(fields)});
        EXPECT_EQ(checked.status, 1) << checked.err;
        EXPECT_THAT(checked.out, HasSubstr("falls"));
    }
}

TEST_F(Verdicts, AnImportedOverhangFallsUnlessItIsShoredUp) {
    const std::string path = folder.path("arm.corbel.json");
    ASSERT_EQ(runCorbel({"import", gallows(), "-o", path}).status, 0);
    EXPECT_EQ(runCorbel({"check", "--strict", path}).status, 1);
    const ProgramRun stood = runCorbel({"import", gallows(), "-o", path, "--stand"});
    EXPECT_EQ(stood.status, 0);
    EXPECT_THAT(stood.out, HasSubstr("posts:"));
    EXPECT_EQ(runCorbel({"check", "--strict", path}).status, 0);
}

TEST_F(Verdicts, ThousandsOfFloatingPartsAreAllStoodUp) {
    std::vector<glm::ivec4> voxels;
    IntBox{Int3(0), {120, 120, 5}}.forEach([&](const Int3& at) {
        if (at.z == 0 || (at.z >= 2 && at.x % 3 < 2 && at.y % 3 < 2)) {
            voxels.emplace_back(at, 1);
        }
    });
    const std::string model = folder.write("parts.vox", VoxWriter().model({120, 120, 5}, voxels).bytes());
    const std::string path = folder.path("parts.corbel.json");
    ASSERT_EQ(runCorbel({"import", model, "-o", path, "--stand"}).status, 0);
    const ProgramRun checked = runCorbel({"check", "--strict", path});
    EXPECT_EQ(checked.status, 0) << checked.out;
}

TEST_F(Verdicts, AMisspeltPropertyNamesTheNearestAndMisspeltExpectationsFail) {
    const std::string charge =
        blockWith(R"("entities": [{"type": "charge", "at": [0, 0, 0], "properties": {"raduis": 9}}])");
    EXPECT_THAT(runCorbel({"check", charge}).err, testing::AllOf(HasSubstr("\"raduis\""), HasSubstr("\"radius\"")));
    for (const char* word : {"expects", "expected", "Expect", "expcet", "expectations"}) {
        const std::string path =
            blockWith(fmt::format(R"("scenarios": [{{"name": "a", "frames": 1, "{}": {{"standing": 7}}}}])", word));
        for (const std::vector<std::string>& arguments :
             {std::vector<std::string>{"test", path}, {"test", path, "--update"}}) {
            const ProgramRun tested = runCorbel(arguments);
            EXPECT_NE(tested.status, 0) << word;
            EXPECT_THAT(tested.out + tested.err, HasSubstr("\"expect\"")) << word;
        }
    }
}

TEST_F(Verdicts, AnUpdateLeavesAFailingConditionAsItIs) {
    const std::string path =
        blockWith(R"("scenarios": [{"name": "a", "frames": 1, "actions": [{"do": "break", "at": [0.5, 0.5, 0.5]}],
        "expect": {"broken": 0, "where": [{"building": "Block", "standing": 1} /* it must stand */ ]}}])");
    EXPECT_EQ(runCorbel({"test", path, "--update", "--vary", "2"}).status, 1);
    EXPECT_THAT(folder.read("a.corbel.json"), testing::AllOf(HasSubstr(R"({"building": "Block", "standing": 1})"),
                                                             HasSubstr("\"broken\": 1"), HasSubstr("it must stand")));
    EXPECT_EQ(runCorbel({"test", path}).status, 1);
}

TEST_F(Verdicts, TheLimitOnNestingIsTheSameInEitherOrder) {
    for (int depth = 14; depth < 20; ++depth) {
        std::vector<std::string> prefabs{R"({"name": "p1", "blocks": [{"at": [0, 0, 0], "material": "stone"}]})"};
        for (int outer = 2; outer <= depth; ++outer) {
            prefabs.push_back(fmt::format(R"({{"name": "p{}", "buildings": [{{"prefab": "p{}", "at": [0, 0, 0]}}]}})",
                                          outer, outer - 1));
        }
        const auto status = [&] {
            return runCorbel({"check", level(fmt::format(R"("prefabs": [{}])", fmt::join(prefabs, ",")))}).status;
        };
        const int expected = depth - 1 > 16 ? 2 : 0;
        EXPECT_EQ(status(), expected) << depth;
        std::ranges::reverse(prefabs);
        EXPECT_EQ(status(), expected) << depth;
    }
}

TEST_F(Verdicts, CompareFailsOnADifferenceOnlyWhenAskedTo) {
    const std::string quiet = blockWith(R"("scenarios": [{"name": "a", "frames": 2}])");
    const std::string cut =
        blockWith(R"("scenarios": [{"name": "a", "frames": 2, "actions": [{"do": "break", "at": [0.5, 0.5, 0.5]}]}])",
                  "b.corbel.json");
    EXPECT_EQ(runCorbel({"compare", quiet, cut}).status, 0);
    EXPECT_EQ(runCorbel({"compare", quiet, cut, "--exit-code"}).status, 1);
    EXPECT_EQ(runCorbel({"compare", cut, cut, "--exit-code"}).status, 0);
}

} // namespace corbel::test
