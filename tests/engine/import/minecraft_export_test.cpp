#include "engine/edits/block_edits.h"
#include "engine/io/formats/format_table.h"
#include "engine/io/formats/import.h"
#include "engine/io/formats/minecraft/schematic.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/level/things/adoption.h"
#include "engine/simulation/checks/level_check.h"
#include "engine/simulation/runs/baking.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace corbel::test {
namespace {

using StatesByPlace = std::map<std::array<int, 3>, std::string>;

std::string exportedFor(const std::string& extension, const Level& level, const Scenario& scenario = {.frames = 0}) {
    Progress progress;
    std::vector<Problem> warnings;
    const FileFormat format = formatNamedBy("a" + extension, writableFormats()).value();
    const BakedRun run = scenario.frames > 0 ? bake(level, scenario, progress, warnings) : BakedRun();
    return format.write(level, run, {}, progress).value().bytes;
}

StatesByPlace statesInFile(const std::string& bytes) {
    const Schematic schematic = readSchematic(bytes, nullptr);
    StatesByPlace states;
    for (const auto& [place, state] : schematic.regions.at(0).cells) {
        states[{place.x, place.y, place.z}] = schematic.states[state].text();
    }
    return states;
}

Level levelOfRecords(const std::string& blocks) {
    return parseLevel(R"({"format": "corbel-level", "version": 3, "buildings": [{"blocks": [)" + blocks + "]}]}", "a")
        .value()
        .level;
}

} // namespace

TEST(MinecraftExport, AnyStatesComeBackThroughEachFormatASaveAndAStamp) {
    forSeeds(6, [](Dice& dice) {
        // Up to 300 states take the palette's numbers past a byte, and across Litematica's words.
        const int kinds = dice.whole(1, 300);
        StatesByPlace states;
        std::string records;
        IntBox{Int3(0), {9, 8, 7}}.forEach([&](const Int3& at) {
            const std::string state = fmt::format("mod:machine[facing=east,power={}]", dice.whole(1, kinds));
            if (at == Int3(0) || dice.chance(0.9)) {
                states[{at.x, at.y, at.z}] = state;
                records += fmt::format(R"({}{{"at": [{}, {}, {}], "material": "stone", "minecraft": "{}"}})",
                                       records.empty() ? "" : ",", at.x, at.y, at.z, state);
            }
        });
        Level level = levelOfRecords(records);
        for (const char* extension : {".schem", ".litematic", ".nbt"}) {
            const std::string bytes = exportedFor(extension, level);
            EXPECT_EQ(statesInFile(bytes), states) << extension;
            MaterialTable other;
            other.adoptState("dirt");
            level = withMaterials(importBytes({bytes, "a.schem", {.size = dice.chance(0.5) ? 0.5 : 2}}).value().level,
                                  other)
                        .value();
            level = parseLevel(levelText(level), "a").value().level;
        }
    });
}

TEST(MinecraftExport, ABlockThatIsTurnedKeepsItsNameAndOneThatIsPaintedLosesIt) {
    const Level level = levelOfRecords(R"({"at": [0, 0, 0], "material": "planks", "edges": {"+x+y": "slope"},
                                           "minecraft": "cherry_stairs[facing=north,half=bottom,shape=straight]"})");
    EXPECT_EQ(statesInFile(exportedFor(".nbt", level)).at({}), "cherry_stairs[facing=west,half=bottom,shape=straight]");
    const Level painted = restyleBlocks(level, level.blocks, [](BlockKind& kind) { kind.material = Bricks; }).level;
    EXPECT_EQ(statesInFile(exportedFor(".nbt", painted)).at({}),
              "brick_stairs[facing=west,half=bottom,shape=straight]");
}

TEST(MinecraftExport, OwnBlocksBecomeTheNearestBlocksStairsSlabsAndPanes) {
    const StatesByPlace states = statesInFile(exportedFor(".schem", levelOfRecords(R"(
        {"at": [0, 0, 0], "material": "bricks"},
        {"at": [2, 0, 0], "material": "bricks", "size": 0.5, "count": [2, 1, 2]},
        {"at": [4, 0, 0], "material": "bricks", "edges": {"-y-z": "slope"}},
        {"at": [6, 0, 0], "material": "bricks", "size": 0.125, "count": [8, 8, 1]},
        {"at": [8, 0, 0], "material": "glass", "size": 0.125, "count": [16, 8, 1]},
        {"at": [12, 0, 0], "material": "bricks", "size": 2})")));
    EXPECT_EQ(states.size(), 14);
    EXPECT_EQ(states.at({0, 0, 0}), "bricks");
    EXPECT_EQ(states.at({2, 0, 0}), "brick_slab[type=bottom]");
    EXPECT_EQ(states.at({4, 0, 0}), "brick_stairs[facing=south,half=top,shape=straight]");
    EXPECT_EQ(states.at({6, 0, 0}), "bricks");
    EXPECT_THAT(states.at({8, 0, 0}), testing::EndsWith("glass_pane[east=true,north=false,south=false,west=false]"));
}

TEST(MinecraftExport, AThinFloorAtAnyHeightBecomesSlabs) {
    for (int layer = 0; layer < 8; ++layer) {
        const Level level = levelOfRecords(fmt::format(
            R"({{"at": [0, {}, 0], "material": "bricks", "size": 0.125, "count": [16, 1, 16]}})", layer / 8.0));
        const StatesByPlace states = statesInFile(exportedFor(".schem", level));
        EXPECT_EQ(states.size(), 4) << layer;
        EXPECT_THAT(states, testing::Each(testing::Pair(testing::_, testing::StartsWith("brick_slab")))) << layer;
    }
}

TEST(MinecraftExport, RuinsKeepTheirBlocksAndNoneFloatsHoweverEarlyTheRunEnds) {
    const Level tower = Stage().blocks(Vec3(0), {3, 14, 3}, kindOf(Bricks)).level();
    for (const int frames : {5, 60, 120, 400}) {
        const Scenario felling{.frames = frames, .actions{{0, BlastAction{{0, 1.5, 1.5}, 3, 600}}}};
        Stage stage;
        stage.level() = tower;
        const SimulationState end = stage.act(0, felling.actions[0].operation).run(frames);
        const Level ruins = importBytes({exportedFor(".litematic", tower, felling), "a.litematic"}).value().level;
        EXPECT_EQ(ruins.blocks.size(), tower.blocks.size() - end.broken - end.lost) << frames;
        EXPECT_LT(ruins.blocks.size(), tower.blocks.size());
        EXPECT_EQ(checkLevel(ruins).floating, 0) << frames;
    }
}

TEST(MinecraftExport, EachPublicFileGivesBackEveryBlockThatWasKept) {
    if (publicFile("minecraft").empty()) {
        GTEST_SKIP();
    }
    for (const auto& file : std::filesystem::directory_iterator(publicFile("minecraft"))) {
        SCOPED_TRACE(file.path());
        const Level level = importFile(file).value().level;
        const Vec3 corner = level.blocks.bounds().min;
        StatesByPlace kept;
        level.blocks.forEach([&](const Block& block) {
            const Int3 at(block.bounds().min - corner);
            kept[{at.x, at.y, at.z}] = level.materials.stateText(block.kind.state);
        });
        EXPECT_TRUE(statesInFile(exportedFor(".schem", level)) == kept);
    }
}

} // namespace corbel::test
