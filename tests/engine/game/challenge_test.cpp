#include "engine/io/base/files.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/runtime/game/game.h"
#include "engine/runtime/game/tries.h"
#include "engine/simulation/gear/struts.h"
#include "engine/simulation/stepping/simulation.h"
#include "engine/simulation/testing/scenario_run.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace corbel::test {
namespace {

nlohmann::json jsonOf(std::string_view relative) {
    return nlohmann::json::parse(readFile(sourcePath(relative)).value());
}

/// Cutting the post wins, and the hut beside it is to be spared.
class Judging : public testing::Test {
protected:
    using enum Score::Outcome;

    nlohmann::json file = jsonOf("tests/samples/version-2-challenge.corbel.json");

    [[nodiscard]] Level level() const { return parseLevel(file.dump(), "post").value().level; }
    [[nodiscard]] std::string refusal() const { return parseLevel(file.dump(), "post").error().text(); }

    [[nodiscard]] Score scoreOf(std::vector<Action> actions) const {
        Progress progress;
        return runScenario(level(), {.frames = 700, .actions = std::move(actions)}, progress).end.score;
    }

    static Action blow(int frame, const Vec3& at) {
        return {frame, GearAction{GearAction::Use::Hammer, at, {0, 0, 1}}};
    }
    static Action cut(int frame) { return blow(frame, {0.5, 0.5, 0}); }
    static Action waste(int frame) { return blow(frame, {30, 30, 30}); }
};

TEST_F(Judging, EachCountThatIsExceededCostsAStar) {
    const Challenge challenge = level().challenge.value();
    EXPECT_EQ(scoreOf({cut(0)}).stars(challenge), 3);
    EXPECT_EQ(scoreOf({waste(0), cut(1)}).stars(challenge), 2);
    EXPECT_EQ(scoreOf({waste(0), waste(1), cut(2)}).stars(challenge), 1);
    EXPECT_EQ(scoreOf({waste(0)}).stars(challenge), 0);
}

TEST_F(Judging, EveryWayToLoseIsTold) {
    EXPECT_EQ(scoreOf({cut(0)}).outcome, Won);
    EXPECT_EQ(scoreOf({}).outcome, OutOfTime);
    EXPECT_EQ(scoreOf({cut(601)}).outcome, OutOfTime);
    EXPECT_EQ(scoreOf({waste(0), waste(1), waste(2)}).outcome, OutOfTools);
    EXPECT_EQ(scoreOf({waste(0), waste(1), waste(2), cut(3)}).outcome, Overspent);
    EXPECT_EQ(scoreOf({{0, BlastAction{{0.5, 0.5, 0.5}, 1, 100}}}).outcome, Overspent);
    EXPECT_EQ(scoreOf({cut(0), blow(500, {20.5, 0.5, 0})}).outcome, Spoilt);
}

TEST_F(Judging, AShotThatMissesAndRollsOnEndsTheGameAndToolsStillCountAfterALoss) {
    file["challenge"]["tools"] = {{"launcher", 1}};
    file["challenge"]["seconds"] = 60;
    const Score missed = scoreOf({{0, GearAction{GearAction::Use::Launch, {0, 1, 5}, {0, 0.5, 1}}}});
    EXPECT_EQ(missed.outcome, OutOfTools);

    file["challenge"]["tools"] = {{"sledgehammer", 3}};
    const Score spoilt = scoreOf({blow(0, {20.5, 0.5, 0}), waste(50)});
    EXPECT_EQ(spoilt.outcome, Spoilt);
    EXPECT_EQ(spoilt.used[Gear::Sledgehammer], 2);
}

TEST_F(Judging, WhatIsSparedMustHoldInEveryFrameAndNotJustTheLast) {
    file["challenge"]["spare"] = nlohmann::json::parse(R"([{"falling": 0}])");
    const Score score = scoreOf({cut(5)});
    EXPECT_EQ(score.outcome, Spoilt);
    EXPECT_EQ(score.frame, 6);
}

TEST_F(Judging, AChallengeChangesNoHashAndSurvivesSavingAndRenaming) {
    Level kept = level();
    Level plain = kept;
    plain.challenge.reset();
    Progress progress;
    EXPECT_EQ(runScenario(kept, kept.scenarios->front(), progress).end.hash(),
              runScenario(plain, kept.scenarios->front(), progress).end.hash());
    kept.renameBuilding(0, "Pole");
    const Level reopened = parseLevel(levelText(kept), "post").value().level;
    EXPECT_EQ(reopened.challenge, kept.challenge);
    EXPECT_EQ(reopened.challenge.value().goals[0].condition.building, "Pole");
}

TEST_F(Judging, ABadChallengeIsReportedByName) {
    using testing::HasSubstr;
    file["challenge"]["solution"] = "Cut of";
    EXPECT_THAT(refusal(), HasSubstr("challenge.solution: \"Cut of\" is unknown; did you mean \"Cut\""));
    file["challenge"]["goals"] = nlohmann::json::array();
    EXPECT_THAT(refusal(), HasSubstr("the challenge \"The post\" has no goal"));
    file["challenge"]["tools"]["dynamite"] = 1;
    EXPECT_THAT(refusal(), HasSubstr("challenge.tools.dynamite: \"dynamite\" is unknown"));
}

TEST_F(Judging, SimulateReportsTheStarsAndTestFailsWithoutAWin) {
    const Scratch scratch;
    const auto run = [&](const std::string& command) {
        return runCorbel({command, scratch.write("post.corbel.json", file.dump()), "--json"});
    };
    EXPECT_EQ(nlohmann::json::parse(run("simulate").out)["challenge"].dump(), R"({"stars":3,"won":true})");
    EXPECT_EQ(run("test").status, 0);
    file["scenarios"][0]["actions"] = nlohmann::json::array();
    EXPECT_EQ(nlohmann::json::parse(run("simulate").out)["challenge"].dump(), R"({"stars":0,"won":false})");
    EXPECT_EQ(run("test").status, 1);
    EXPECT_THAT(run("test").out, testing::HasSubstr("Fell the post"));
    file["challenge"].erase("solution");
    EXPECT_EQ(run("test").status, 1);
    EXPECT_THAT(run("test").err, testing::HasSubstr("the challenge \"The post\" has no solution"));
}

TEST_F(Judging, NoGoalCountsBeforeTheOrdealAndFiringBeginsIt) {
    file["entities"] = nlohmann::json::parse(R"([{"type": "zone", "name": "Go", "at": [0, -20, 0]},
        {"type": "trigger", "at": [0, -20, 0], "properties": {"zone": "Go"},
         "actions": [{"frame": 5, "do": "break", "at": [40, 40, 40]}]}])");
    file["version"] = 3;
    file["challenge"]["ordeal"] = "go";
    file["challenge"]["goals"] = file["challenge"]["spare"];
    const Level shored = level();
    EXPECT_EQ(scoreOf({}).outcome, OutOfTime);
    const Game game(shored);
    const Try faced = tryPlan(shored, {{3, game.fire(startingState(shored)).value()}});
    EXPECT_EQ(faced.end.score.outcome, Won);
    EXPECT_FALSE(game.fire(faced.end));

    file["challenge"]["ordeal"] = "gone";
    EXPECT_THAT(parseLevel(file.dump(), "post").value().warnings,
                testing::Contains(testing::Property(&Problem::text, testing::HasSubstr("no ordeal"))));
}

Level builtIn(const std::string& name) {
    return loadLevel(sourcePath("resources/challenges/" + name + ".corbel.json")).value().level;
}

TEST(BuiltInChallenges, EachToolAndTimingIsTheKeyToOne) {
    const std::array names{"13-granary",   "08-chimney", "05-siege", "13-granary", "03-dominoes",
                           "11-warehouse", "12-fronts",  "09-kegs",  "15-silo"};
    static_assert(names.size() == allGear.size());
    for (const Gear gear : allGear) {
        const Level level = builtIn(names[static_cast<std::size_t>(gear)]);
        std::vector<Action> plan = level.scenarios->front().actions;
        EXPECT_GT(std::erase_if(plan, [&](const Action& action) { return gearSpentBy(action.operation) == gear; }), 0);
        EXPECT_FALSE(tryPlan(level, plan).end.score.isWon()) << level.challenge->title;
    }
    const Level bell = builtIn("10-bell");
    std::vector<Action> plan = bell.scenarios->front().actions;
    std::get<GearAction>(plan[1].operation).delay = 0;
    EXPECT_FALSE(tryPlan(bell, plan).end.score.isWon());
}

/// Whether a player who stands on some floor near the step's point can take that step.
bool isWithinReach(const GearAction& step, const Level& level, const SimulationState& state) {
    const WorldView world = WorldView::of(state, level.materials);
    GroundField ground;
    ground.setTerrain(state.terrain);
    Dice dice(1);
    for (int look = 0; look < 3000; ++look) {
        const Vec3 above = step.at + Vec3(dice.real(-4, 4), dice.real(-4, 2), dice.real(-4, 4));
        const std::optional<RayHit> floor = castRay(world, ground, {above, -upward});
        const Vec3 eye = (floor ? floor->point : above) + upward * player::eyeHeight;
        const Vec3 aim = step.use == GearAction::Use::Prop
                             ? step.at * Vec3(1, 0, 1) + upward * floor.value_or(RayHit()).point.y
                             : step.at - step.direction * (step.use == GearAction::Use::Plank ? 0.25 : 0);
        GearHints unseen;
        const Result<GearAction> found =
            planGear(*step.gear(), {.sight = {eye, normalize(aim - eye)}}, world, ground, unseen);
        const auto isSame = [&](const Vec3& at) {
            return step.use == GearAction::Use::Prop ? strutFor(*found, state.standing, state.pieces, ground).value() ==
                                                           strutFor(step, state.standing, state.pieces, ground).value()
                                                     : distance(at, step.at) < 0.35;
        };
        if (floor && floor->distance > 0 && found && isSame(found->at)) {
            return true;
        }
    }
    return false;
}

class BuiltInChallenge : public testing::TestWithParam<std::string> {};

TEST_P(BuiltInChallenge, IsWonByItsSolutionEvenALittleOffAndNotByIdlenessOrCarelessness) {
    nlohmann::json file = jsonOf("resources/challenges/" + GetParam() + ".corbel.json");
    // Without a try of its own, the careless one leaves out the solution's first step.
    nlohmann::json shortened = file["scenarios"][0]["actions"];
    shortened.erase(0);
    file["scenarios"].push_back(
        {{"frames", 1200}, {"actions", jsonOf("tests/engine/game/careless-tries.json").value(GetParam(), shortened)}});
    const Level level = parseLevel(file.dump(), GetParam()).value().level;
    Progress progress;
    const auto starsOf = [&](const Scenario& scenario) {
        return runScenario(level, scenario, progress).end.score.stars(level.challenge.value());
    };
    EXPECT_EQ(starsOf(level.scenarios->front()), 3);
    EXPECT_EQ(starsOf(varied(level.scenarios->front(), 1)), 3);
    EXPECT_EQ(starsOf(varied(level.scenarios->front(), 2)), 3);
    EXPECT_EQ(starsOf(level.scenarios->back()), 0);
    const SimulationState idle = runScenario(level, {}, progress).end;
    EXPECT_FALSE(idle.score.isWon());
    EXPECT_EQ(idle.standing.size(), level.fixedBlocks().size());
}

TEST_P(BuiltInChallenge, HasHintsAndASolutionWhoseNearStepsAreWithinReachFromAFloor) {
    const Level level = builtIn(GetParam());
    EXPECT_GE(level.challenge->hints.size(), 2);
    Simulation simulation(level, level.scenarios->front().actions);
    for (const Action& action : level.scenarios->front().actions) {
        const auto* step = std::get_if<GearAction>(&action.operation);
        if (step != nullptr && step->gear() && !step->hasCable() && step->gear() != Gear::Launcher) {
            while (simulation.state().frame < action.frame) {
                simulation.step();
            }
            EXPECT_TRUE(isWithinReach(*step, level, simulation.state())) << action.frame;
        }
    }
}

std::vector<std::string> builtInChallenges() {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("resources/challenges"))) {
        names.insert(entry.path().stem().stem());
    }
    return {names.begin(), names.end()};
}

INSTANTIATE_TEST_SUITE_P(Each, BuiltInChallenge, testing::ValuesIn(builtInChallenges()));

} // namespace
} // namespace corbel::test
