#include "engine/io/base/atomic_file.h"
#include "engine/io/base/files.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace corbel::test {
namespace {

using testing::HasSubstr;

std::string sampleText() {
    return readFile(sourcePath("tests/samples/version-1.corbel.json")).value();
}

std::string rewritten(const std::string& text) {
    const Result<LoadedLevel> loaded = parseLevel(text, "level");
    return loaded ? levelText(loaded->level) : loaded.error().text();
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    EXPECT_THAT(text, HasSubstr(std::string(from)));
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string asUtf16(const std::string& text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : std::filesystem::path(std::u8string(text.begin(), text.end())).u16string()) {
        const std::array halves{static_cast<char>(unit & 0xff), static_cast<char>(unit >> 8)};
        bytes += {halves[bigEndian ? 1 : 0], halves[bigEndian ? 0 : 1]};
    }
    return bytes;
}

std::string levelWith(const std::string& fields) {
    return R"({"format": "corbel-level", "version": 1, )" + fields + "}";
}
std::string withBlocks(const std::string& blocks) {
    return levelWith(R"("buildings": [{}, {"blocks": [)" + blocks + "]}]");
}
std::string withAction(const std::string& action) {
    return levelWith(R"("scenarios": [{"actions": [)" + action + "]}]");
}

} // namespace

TEST(LevelFile, TheVersion1SampleOpensWhole) {
    const LoadedLevel loaded = parseLevel(sampleText(), "sample").value();
    const Level& level = loaded.level;
    EXPECT_EQ(level.blocks.size(), 12);
    EXPECT_EQ(level.blocks.at({6, 8, 0}).value_or(Block{}).kind.shape, shapeNamed("ball"));
    EXPECT_EQ(level.terrain.edits().size(), 4);
    EXPECT_EQ(level.materials.own()[1].physics.density, 750);
    EXPECT_EQ(level.rubble->at(0).damage.at({4, 0, 0}), 3);
    EXPECT_EQ(level.scenarios->at(1).actions.size(), 5);
    EXPECT_EQ(loaded.warnings.size(), 5);
}

TEST(LevelFile, OnlyFormatAndVersionAreRequired) {
    const Level level = parseLevel(R"({"version": 1, "format": "corbel-level"})", "level").value().level;
    EXPECT_EQ(level.rules, Rules::Classic);
    EXPECT_EQ(level.terrain.settings(), GeneratorSettings());
    EXPECT_EQ(parseLevel(R"({"version": 3, "format": "corbel-level"})", "level").value().level.rules, Rules::Physical);
}

TEST(LevelFile, OrdinaryVariationsReadAsTheCleanFile) {
    const std::string clean = sampleText();
    for (const std::string& variant :
         {"\xef\xbb\xbf" + clean, asUtf16("\ufeff" + clean, false), asUtf16("\ufeff" + clean, true),
          asUtf16(clean, false), asUtf16(clean, true), replaced(clean, "\n", "\r\n"),
          nlohmann::json::parse(clean).dump(), replaced(clean, "\"version\": 1", "\"version\": 1.0"),
          replaced(clean, "[1, 6, 1]", "[1e0, 0.6E1, 1.0]"), replaced(clean, "\"planks\"", "\" PLANKS \""),
          replaced(clean, "\"pillar\"", "\"Pillar \""), replaced(clean, "\"classic\"", "\"CLASSIC\""),
          replaced(clean, "\"break\"", "\" Break\""), replaced(clean, R"("+y-z": "slope")", R"(" -Z+Y": "SLOPE")"),
          replaced(clean, R"("material": "Дуб")", R"("material": "дУБ")"),
          replaced(clean, R"("edges": {"+y-z": "slope"})",
                   R"("shape": "ramp", "edges": {"+y-z": "slope", "+x+y": "sharp"})")}) {
        EXPECT_EQ(rewritten(variant), rewritten(clean));
    }
}

TEST(LevelFile, AnUnknownFieldIsNamedWithTheNearestKnownOne) {
    const auto warnings =
        parseLevel(withBlocks(R"({"at": [0, 0, 0], "material": "stone", "sise": 2})"), "a.json").value().warnings;
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_THAT(warnings[0].text(),
                testing::AllOf(HasSubstr("a.json: buildings[1].blocks[0].sise"), HasSubstr("\"size\"")));
}

TEST(LevelFile, BadInputIsRefusedWithItsPlaceAndCause) {
    const std::string stone = R"({"at": [0, 0, 0], "material": "stone")";
    const std::vector<std::array<std::string, 3>> cases{
        {"", "", "empty"},
        {"{\n  \"é\": tru}", "line 2, column 11", "broken JSON"},
        {"[1]", "", "expected an object"},
        {levelWith("\"x\": \"\xe9\""), "line 1", "UTF-8"},
        {levelWith("\"x\": 1") + std::string("\0}", 2), "line 1", "zero byte"},
        {levelWith("\"x\": " + std::string(64, '[')), "line 1", "limit of 64"},
        {levelWith(R"("rules": "classic", "rules": "physical")"), "rules", "twice"},
        {R"({"buildings": [{"blocks": [7]}], "format": "corbel-level", "version": 4})", "version", "newer"},
        {R"({"format": "corbel-building", "version": 1})", "format", "corbel-level"},
        {levelWith(R"("buildings": [{"blocks": {}}])"), "buildings[0].blocks", "a list"},
        {withBlocks(R"({"at": [0, 0.3, 0], "material": "stone"})"), "buildings[1].blocks[0].at", "[0, 0.5, 0]"},
        {withBlocks(R"({"at": [0, 1024, 0], "material": "stone"})"), "blocks[0].at", "world's edge"},
        {withBlocks(R"({"at": [16001, 0, 0], "material": "stone"})"), "blocks[0].at[0]", "-16000 to 16000"},
        {withBlocks(R"({"at": [0, 1e999, 0], "material": "stone"})"), "line 1, column", "overflow"},
        {withBlocks(R"({"at": [0, NaN, 0], "material": "stone"})"), "line 1, column", "broken JSON"},
        {withBlocks(R"({"at": [0, 0, 0], "material": "stoen"})"), "blocks[0].material", "did you mean \"stone\""},
        {withBlocks(R"({"at": [0, 0, 0]})"), "blocks[0]", "\"material\" is missing"},
        {withBlocks(stone + R"(, "size": 3})"), "blocks[0].size", "0.5, 1 or 2"},
        {withBlocks(stone + R"(, "count": [1, 0, 1]})"), "count[1]", "whole number"},
        {withBlocks(stone + R"(, "count": [4001, 1, 4000]})"), "blocks[0]", "16000000 blocks"},
        {withBlocks(stone + R"(, "edges": {"+x-x": "round"}})"), "edges.+x-x", "no edge"},
        {withBlocks(stone + R"(, "edges": {"+x+y": "round", "+y+x": "slope"}})"), "edges.+y+x", "twice"},
        {withBlocks(stone + R"(, "count": [3, 1, 1]}, {"at": [2.5, 0, 0], "material": "slate"})"),
         "buildings[1].blocks[1]", "buildings[1].blocks[0] both take the cell at [2.5, 0, 0]"},
        {levelWith(R"("materials": [{"name": "foam", "density": 0}])"), "materials[0].density", "\"foam\""},
        {levelWith(R"("materials": [{"name": "Stone"}])"), "materials[0]", "already"},
        {levelWith(R"("materials": [{"name": "a", "color": "#12345g"}])"), "materials[0].color", "#a0483c"},
        {levelWith(R"("terrain": {"edits": [{"op": "dig", "at": [0, 0, 0], "radius": 257}]})"),
         "terrain.edits[0].radius", "256"},
        {levelWith(R"("terrain": {"edits": [{"op": "dig", "at": [0, 0, 0]}]})"), "terrain.edits[0]", "radius or a box"},
        {levelWith(R"("terrain": {"generator": "heightmap", "file": "absent.png"})"), "terrain.file",
         "absent.png: cannot be read"},
        {levelWith(R"("rubble": [{"position": [0, 0, 0]}])"), "rubble[0].blocks", "at least one"},
        {levelWith(R"("rubble": [{"position": [0, 0, 0], "rotation": [0, 0, 0, 0]}])"), "rubble[0].rotation",
         "quaternion"},
        {levelWith(R"("scenarios": [{"frames": 1000001}])"), "scenarios[0].frames", "1000000"},
        {levelWith(R"("scenarios": [{"expect": {"standng": 1}}])"), "expect.standng", "\"standing\""},
        {levelWith(R"("scenarios": [{"expect": {"lost": [3, 1]}}])"), "expect.lost", "[1, 3]"},
        {withAction(R"({"do": "throw", "at": [0, 0, 0], "material": "stone", "velocity": [80, 80, 0]})"),
         "actions[0].velocity", "limit of 100"},
        {withAction(R"({"do": "blast", "at": [0, 0, 0], "radius": 300, "strength": 1})"), "actions[0].radius", "256"},
        {withAction(R"({"do": "place", "at": [0, 0, 0], "material": "stone", "count": [5000, 9, 5000]})"), "actions[0]",
         "16000000 blocks"},
        {withAction(R"({"do": "smash", "at": [0, 0, 0]})"), "actions[0].do", "break, place"},
    };
    for (const auto& [text, place, cause] : cases) {
        const Result<LoadedLevel> loaded = parseLevel(text, "bad.json");
        ASSERT_FALSE(loaded) << text;
        EXPECT_EQ(loaded.error().file, "bad.json");
        EXPECT_THAT(loaded.error().place, HasSubstr(place)) << text;
        EXPECT_THAT(loaded.error().cause, HasSubstr(cause)) << text;
    }
}

TEST(LevelFile, ADamagedFileIsRefusedOrReadAndNeverCrashes) {
    const std::string clean = sampleText();
    int refused = 0;
    int accepted = 0;
    forSeeds(1500, [&](Dice& dice) {
        const std::array<std::string_view, 12> inserts{"",      "9",  "-", "[",  "{}",   "null",
                                                       "1e308", "\"", ",", "0.", "true", "\xff"};
        std::string text = clean;
        const int at = dice.whole(0, static_cast<int>(text.size()) - 1);
        const int length = dice.whole(0, 3);
        text.replace(at, length, inserts[dice.whole(0, 11)]);
        if (const Result<LoadedLevel> loaded = parseLevel(text, "level")) {
            ASSERT_EQ(rewritten(levelText(loaded->level)), levelText(loaded->level));
            ++accepted;
        } else {
            ++refused;
        }
    });
    EXPECT_GT(refused, 300);
    EXPECT_GT(accepted, 20);
}

TEST(LevelFile, AnyLevelSurvivesSavingAndOpening) {
    forSeeds(30, [](Dice& dice) {
        Stage stage = randomStage(dice.whole(0, 1'000'000));
        stage.level().scenarios.edit().push_back({"random", 70, stage.actions()});
        const Level reopened = parseLevel(levelText(stage.level()), "level").value().level;
        EXPECT_EQ(sorted(reopened.blocks.blocks()), sorted(stage.level().blocks.blocks()));
        EXPECT_EQ(reopened.terrain.digest(), stage.level().terrain.digest());
        EXPECT_EQ(*reopened.scenarios, *stage.level().scenarios);
    });
}

TEST(LevelFile, OneEditMakesASmallDifference) {
    Stage stage;
    const auto lineCount = [&] { return std::ranges::count(levelText(stage.level()), '\n'); };
    const auto before = (stage.blocks({0, 0, 0}, {40, 20, 40}), lineCount());
    EXPECT_LT(before, 20);
    stage.level().blocks.erase({{20, 20, 20}});
    EXPECT_EQ(lineCount(), before + 5);
}

TEST(Saving, KeepsLinksAndPermissionsAndLeavesNothingBehind) {
    namespace fs = std::filesystem;
    const Scratch scratch;
    fs::permissions(scratch.write("real", "old"), fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real", scratch.path("link"));
    AtomicFile(scratch.path("link")).write("abandoned");
    EXPECT_EQ(scratch.read("real"), "old");
    EXPECT_TRUE(writeFile(scratch.path("link"), "new"));
    EXPECT_EQ(scratch.read("real"), "new");
    EXPECT_EQ(fs::status(scratch.path("real")).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_THAT(scratch.names(), testing::ElementsAre("link", "real"));
}

} // namespace corbel::test
