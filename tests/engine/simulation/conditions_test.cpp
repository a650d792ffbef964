#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/simulation/runs/causes.h"
#include "engine/simulation/testing/comparison.h"
#include "engine/simulation/testing/scenario_run.h"
#include "tests/support/property.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace corbel::test {
namespace {

/// A post of ten blocks whose lowest is cut, a shed, and a ball that is thrown.
Stage postAndShed() {
    Stage stage = classicStage();
    stage.level().buildings.edit(0).name = "Post";
    stage.blocks({0, 0, 0}, {1, 10, 1}).blocks({10, 0, 0}, {2, 2, 2}, {.building = stage.level().addBuilding("Shed")});
    return stage.act(10, BreakAction{Vec3(0.5)}).act(0, ThrowAction{{-20, 0.5, 0}, Vec3(0), {Copper}});
}

std::string errorOfCondition(const std::string& condition) {
    const std::string text = R"({"format": "corbel-level", "version": 3, "buildings": [{"name": "Shed"}],
        "scenarios": [{"frames": 50, "expect": {"where": [)" +
                             condition + "]}}]}";
    const Result<LoadedLevel> level = parseLevel(text, "level");
    return level ? "" : level.error().text();
}

TEST(Conditions, CountBlocksByWhereTheyBeganAndWhereTheyAre) {
    Stage stage = postAndShed();
    const BuildingList& buildings = stage.level().buildings;
    const auto found = [&](const Condition& condition, int frame) {
        return examine(condition, stage.run(frame), buildings).values.values;
    };
    using Values = std::array<std::optional<double>, 5>;
    EXPECT_EQ(found({"Post"}, 5), (Values{10, 0, 0, 0, 10}));
    EXPECT_EQ(found({" post"}, 600), (Values{0, 0, 9, 1, 9}));
    EXPECT_EQ(found({}, 600), (Values{8, 0, 10, 1, 9}));
    // It has fallen for a third of a second, which is 0.545 m.
    EXPECT_NEAR(found({"Post"}, 30)[4].value(), 9.455, 0.011);
    EXPECT_EQ(found({.box = Box{{-1, 0, -1}, {11, 3, 3}}}, 600), (Values{4, 0, 3, 1, 3}));
    EXPECT_EQ(found({"Shed", Box{Vec3(-5), Vec3(5)}}, 600), (Values{0, 0, 0, 0, std::nullopt}));
}

TEST(Conditions, TwoHalvesOfSpaceAddUpToAll) {
    forSeeds(12, [](Dice& dice) {
        Stage stage = randomStage(dice.whole(0, 1'000'000));
        const SimulationState end = stage.run(dice.whole(10, 150));
        const BuildingList& buildings = stage.level().buildings;
        const double plane = dice.real(-3, 3);
        const Finding west = examine({.box = Box{Vec3(-1e5), {plane, 1e5, 1e5}}}, end, buildings);
        const Finding east = examine({.box = Box{{plane, -1e5, -1e5}, Vec3(1e5)}}, end, buildings);
        for (std::size_t column = 0; column < 4; ++column) {
            EXPECT_EQ(west.values.values[column].value() + east.values.values[column].value(),
                      end.count(buildingCountKinds[column]));
        }
    });
}

TEST(Conditions, AFailureSaysWhatWasExpectedWhatCameAndWhere) {
    Stage stage = postAndShed();
    corbel::Scenario scenario{"run", 600, stage.actions()};
    scenario.conditions = {{"Post", {}, {}, 5}, {.box = Box{{-1, 0, -1}, {2, 2, 2}}}};
    scenario.conditions[0].ranges[Measure::Standing] = {10, 10};
    scenario.conditions[1].ranges[Measure::Rubble] = {0, 0};
    Progress progress;
    const std::vector<UnmetExpectation> unmet = runScenario(stage.level(), scenario, progress).unmet(scenario);
    ASSERT_EQ(unmet.size(), 1);
    EXPECT_EQ(unmet[0].field + ": " + unmet[0].expected + ", " + unmet[0].actual, "where[1].rubble: 0, 2");
    EXPECT_EQ(unmet[0].note, "offending blocks: 2 from \"Post\", within [0.5, 0.5, 0.5] to [0.5, 1.5, 0.5]");
}

TEST(Conditions, AreSavedAndSurviveTheirBuildingBeingRenamedOrEmptied) {
    Level level = postAndShed().level();
    Condition condition{"Shed", Box{{-1.5, 0, -1}, {2, 2, 2}}, {}, 7};
    condition.ranges[Measure::Top] = {-0.5, 6.25};
    condition.ranges[Measure::Broken] = {1'000'000, 1'000'000};
    level.scenarios.edit().push_back({.name = "run", .conditions = {condition}});
    level.renameBuilding(1, "Barn");
    for (const Block& block : level.blocks.blocksIn({{20, 0, 0}, Cell(30)})) {
        level.blocks.erase(block);
    }
    const std::string text = levelText(level);
    condition.building = "Barn";
    EXPECT_EQ(parseLevel(text, "level").value().level.scenarios->at(0).conditions, std::vector{condition});
}

TEST(Conditions, OneThatCannotHoldIsAnErrorThatNamesItsPlace) {
    using testing::HasSubstr;
    EXPECT_EQ(errorOfCondition(R"({"building": "shed", "standing": 0, "frame": 50})"), "");
    EXPECT_THAT(errorOfCondition(R"({"building": "Shad", "standing": 0})"),
                testing::AllOf(HasSubstr("scenarios[0].expect.where[0].building"), HasSubstr("Shed")));
    EXPECT_THAT(errorOfCondition(R"({"zone": "Yard", "standing": 0})"),
                HasSubstr("where[0].zone: this level has no zone"));
    EXPECT_THAT(errorOfCondition(R"({"top": [6, 0]})"), HasSubstr("where[0].top: a range is [least, most]"));
    EXPECT_THAT(errorOfCondition(R"({"rubble": 0, "frame": 51})"), HasSubstr("where[0].frame: frame 51 is after"));
    EXPECT_THAT(errorOfCondition(R"({"building": "Shed"})"), HasSubstr("where[0]: this condition asks nothing"));
    EXPECT_THAT(errorOfCondition(R"({"rubbel": 0})"), HasSubstr("where[0].rubbel"));
}

TEST(Varying, MovesEachActionByUpToFiveCentimetresAndTwoPerCent) {
    const corbel::Scenario plain{"run", 10, {{0, BlastAction{Vec3(1), 2, 100}}, {1, ThrowAction{Vec3(5), {10, 0, 0}}}}};
    double furthest = 0;
    std::set<double> strengths;
    for (int run = 1; run <= 200; ++run) {
        const corbel::Scenario other = varied(plain, run);
        ASSERT_EQ(other, varied(plain, run));
        const auto& blast = std::get<BlastAction>(other.actions[0].operation);
        furthest = std::max(furthest, distance(blast.at, Vec3(1)));
        strengths.insert(blast.strength);
        ASSERT_NEAR(blast.strength, 100, 2);
        ASSERT_NEAR(std::get<ThrowAction>(other.actions[1].operation).velocity.x, 10, 0.2);
    }
    EXPECT_TRUE(furthest > 0.045 && furthest <= 0.05) << furthest;
    EXPECT_EQ(strengths.size(), 200);
}

TEST(Comparing, AnEditThatChangesNothingDoesNotPartAndALaterCutDoes) {
    Stage older = postAndShed();
    Stage newer = postAndShed();
    newer.blocks({10, 2, 0}, Int3(1), {.building = 1});
    Progress progress;
    std::array scenarios{corbel::Scenario{"run", 100, older.actions()}, corbel::Scenario{"run", 100, newer.actions()}};
    const Comparison harmless = compare({older.level(), newer.level()}, scenarios, progress);
    EXPECT_FALSE(harmless.parting);
    EXPECT_EQ(harmless.buildings[1].added, 1);
    EXPECT_EQ(harmless.buildings[1].counts[1], (BuildingCounts{9, 0, 0, 0, 0}));

    scenarios[1].actions[0].frame = 20;
    const Comparison::Parting parting = compare({older.level(), newer.level()}, scenarios, progress).parting.value();
    EXPECT_EQ(parting.frame, 11);
    EXPECT_EQ(parting.building, "Post");
    EXPECT_EQ(parting.fates[1], "standing");
}

TEST(Causes, EachPieceOfTheGorgeIsToldFromItsBirthBackToTheCut) {
    const Level level = loadLevel(sourcePath("tests/samples/version-1-gorge.corbel.json")).value().level;
    Progress progress;
    const SimulationState end = runScenario(level, level.scenarios->front(), progress).end;
    ASSERT_GT(end.pieces.nextId(), 18);
    const int birth = end.events[birthOf(end.events, 18).value()].frame;
    Simulation replay(level, level.scenarios->front().actions);
    while (replay.state().pieces.nextId() <= 18) {
        replay.step();
    }
    EXPECT_EQ(replay.state().frame, birth + 1);
    end.pieces.forEach([&](PieceId id, const Piece&) {
        EXPECT_TRUE(storyOf(end.events, birthOf(end.events, id).value()).action);
        EXPECT_EQ(end.events[detachmentOf(end.events, id).value()].type, EventType::Detached);
    });
}

} // namespace
} // namespace corbel::test
