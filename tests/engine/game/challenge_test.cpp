#include "engine/io/base/files.h"
#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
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

class BuiltInChallenge : public testing::TestWithParam<std::string> {};

TEST_P(BuiltInChallenge, IsWonByItsSolutionEvenALittleOffAndNotByIdlenessOrCarelessness) {
    nlohmann::json file = jsonOf("resources/challenges/" + GetParam() + ".corbel.json");
    file["scenarios"].push_back(
        {{"frames", 1200}, {"actions", jsonOf("tests/engine/game/careless-tries.json").at(GetParam())}});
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
