#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace corbel::test {

using testing::HasSubstr;

/// A copy of the samples, some of which name the files beside them.
class StepUp : public testing::Test {
protected:
    StepUp() { std::filesystem::copy(sourcePath("tests/samples"), folder.path()); }

    [[nodiscard]] nlohmann::json formatted(const std::string& name) const {
        const ProgramRun run = runCorbel({"format", folder.path(name), "-o", folder.path("saved")});
        EXPECT_EQ(run.status, 0) << run.err;
        return nlohmann::json::parse(folder.read("saved"));
    }

    Scratch folder;
};

TEST_F(StepUp, EachSampleIsSavedWithNoChangeButThoseOfTheChangelog) {
    int samples = 0;
    for (const std::string& name : folder.names()) {
        if (name.ends_with(".json")) {
            ++samples;
            const nlohmann::json saved = formatted(name);
            EXPECT_EQ(saved["version"], 3) << name;
            for (const auto& change : nlohmann::json::diff(nlohmann::json::parse(folder.read(name)), saved)) {
                EXPECT_THAT(change["path"].get<std::string>(),
                            testing::MatchesRegex("/version|/rules|.*/expect/physics|.*/ploughs"))
                    << name;
            }
            const std::string once = folder.read("saved");
            EXPECT_EQ(formatted("saved"), saved);
            EXPECT_EQ(folder.read("saved"), name.starts_with("version-3") ? folder.read(name) : once) << name;
        }
    }
    EXPECT_GE(samples, 13);
}

TEST_F(StepUp, AnOldHashFailsByNamingTheUpdateWhichListsItsChangesAndKeepsConditions) {
    for (const std::string version : {"1-structural", "1-bell-tower", "1-village", "2", "2-things"}) {
        const std::string name = "version-" + version + ".corbel.json";
        SCOPED_TRACE(name);
        const nlohmann::json before = formatted(name);
        if (const ProgramRun first = runCorbel({"test", folder.path(name)}); first.status != 0) {
            EXPECT_THAT(first.out, HasSubstr("corbel test --update"));
            EXPECT_THAT(runCorbel({"test", folder.path(name), "--update", "--json"}).out, HasSubstr(R"("updated": [)"));
        }
        EXPECT_EQ(runCorbel({"test", folder.path(name)}).status, 0);
        for (const auto& change : nlohmann::json::diff(before, formatted(name))) {
            EXPECT_THAT(change["path"].get<std::string>(), testing::MatchesRegex("/scenarios/[0-9]+/expect/[a-zA-Z]+"));
        }
    }
    EXPECT_EQ(runCorbel({"test", folder.path("version-3.corbel.json")}).status, 0);
}

TEST_F(StepUp, TheStructuralRulesOpenAsThePhysicalOnesAndAreRefusedWhenAskedFor) {
    const std::string old = folder.path("version-1-structural.corbel.json");
    EXPECT_EQ(formatted("version-1-structural.corbel.json")["rules"], "physical");
    EXPECT_THAT(runCorbel({"check", old}).err, HasSubstr("the structural rules are gone"));
    const std::string asked =
        folder.write("a.json", R"({"format": "corbel-level", "version": 3, "rules": "structural"})");
    for (const ProgramRun& run :
         {runCorbel({"check", asked}),
          runCorbel({"import", folder.path("two-models.vox"), "-o", folder.path("b.json"), "--rules", "structural"})}) {
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr("successor is \"physical\""));
    }
}

TEST_F(StepUp, AnOldFilesOwnFieldsAreKeptWhereALaterVersionTookTheirNames) {
    folder.write("old.json", R"({"format": "corbel-level", "version": 1, "cracks": "many", "detail": "fine",
        "buildings": [{"loose": 7, "yaw": "north", "blocks": [{"at": [0, 0, 0], "material": "stone"}]}]})");
    const nlohmann::json saved = formatted("old.json");
    EXPECT_EQ(saved["rules"], "classic");
    EXPECT_EQ(saved["version-1-cracks"], "many");
    EXPECT_EQ(saved["version-2-detail"], "fine");
    EXPECT_EQ(saved["buildings"][0]["version-1-loose"], 7);
    EXPECT_EQ(saved["buildings"][0]["version-2-yaw"], "north");
}

} // namespace corbel::test
