#include "engine/io/native/level_reader.h"
#include "engine/io/native/level_writer.h"
#include "engine/runtime/embedding/embedded_run.h"
#include "engine/runtime/game/game.h"
#include "engine/runtime/game/plan_text.h"
#include "engine/runtime/game/tries.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace corbel::test {
namespace {

using testing::HasSubstr;

std::string challengePath(const std::string& name) {
    return sourcePath("resources/challenges/" + name + ".corbel.json");
}

Level challengeNamed(const std::string& name) {
    return loadLevel(challengePath(name)).value().level;
}

TEST(PlanText, RandomPlansPlayBackToTheSameBits) {
    for (const char* name : {"01-water-tower", "02-gable", "04-roof", "09-kegs", "12-fronts", "14-pipes"}) {
        const Level level = challengeNamed(name);
        const Try played = tryAtRandom(level, 7);
        ASSERT_FALSE(played.actions.empty()) << name;
        const Level saved = parseLevel(levelText(level), name).value().level;
        const std::vector<Action> read = readPlan(planText(played.actions, level).value(), saved).value();
        EXPECT_EQ(read, played.actions) << name;
        Simulation again(saved, read);
        while (again.state().frame < played.end.frame) {
            again.step();
        }
        EXPECT_EQ(again.state().hash(), played.end.hash()) << name;
    }
}

class BellPlan : public testing::Test {
protected:
    Level level = challengeNamed("10-bell");
    std::vector<Action> solution = level.scenarios->front().actions;
    std::string text = planText(solution, level).value();

    [[nodiscard]] std::string refusalOf(const std::string& plan) const { return readPlan(plan, level).error().text(); }

    /// As another release, or a hand, might have written it.
    [[nodiscard]] std::string signedWith(const std::string& old, const std::string& fresh) const {
        std::string body = text.substr(0, text.find("/end,"));
        body.replace(body.find(old), old.size(), fresh);
        return fmt::format("{}/end,{:08x}", body, Hasher().add(std::string_view(body)).value() >> 32);
    }
};

TEST_F(BellPlan, IsShortAndSurvivesMailAndChat) {
    EXPECT_LT(text.size(), 120);
    std::string wrapped = "> Try this: `";
    std::string wide = "\xff\xfe";
    for (std::size_t index = 0; index < text.size(); ++index) {
        wrapped += text[index] + std::string(index % 30 == 29 ? "\r\n> " : "");
        wide += {index == 0 ? 'C' : text[index], '\0'};
    }
    for (const std::string& sent : {text, wrapped + "`. Have fun!", wide, "\xef\xbb\xbf" + text + "\n"}) {
        EXPECT_EQ(readPlan(sent, level).value(), solution);
    }
}

TEST_F(BellPlan, EveryCutAndEveryWrongLetterIsRefused) {
    for (std::size_t index = 0; index < text.size(); ++index) {
        std::string wrong = text;
        wrong[index] = wrong[index] == '7' ? '8' : '7';
        EXPECT_FALSE(readPlan(wrong, level)) << wrong;
        EXPECT_THAT(refusalOf(text.substr(0, index)), HasSubstr(index < 12 ? "no plan" : "cut short"));
    }
}

TEST_F(BellPlan, AForeignOneIsRefusedWithItsCause) {
    EXPECT_THAT(readPlan(text, challengeNamed("07-mast")).error().text(), HasSubstr("another level"));
    EXPECT_THAT(refusalOf(signedWith("plan,1", "plan,9")), HasSubstr("version \"9\""));
    EXPECT_THAT(refusalOf(signedWith(fmt::format("plan,1,{}", physicsRevision), "plan,1,1")),
                HasSubstr("revision \"1\""));
    for (const char* step : {"60,blast,0,0,0", "60,cut,1,2", "-1,fire", "60,cut,1e99,0,0", "60,enter,0", "", "60"}) {
        EXPECT_THAT(refusalOf(signedWith("60,fire", step)), HasSubstr("step 3")) << step;
    }
    EXPECT_THAT(refusalOf(std::string(limits::planBytes + 1, ' ')), HasSubstr("at most"));
    EXPECT_FALSE(planText(std::array{Action{0, BreakAction()}}, level));
}

TEST_F(BellPlan, TheCommandLinePlaysItFromATextOrAFile) {
    const Scratch scratch;
    const std::string hash = tryPlan(level, solution).end.hash();
    for (const std::string& plan : {text, std::string(scratch.write("plan.txt", text))}) {
        const auto run = runCorbel({"test", challengePath("10-bell"), "--plan", plan, "--json"});
        EXPECT_EQ(run.status, 0);
        EXPECT_EQ(nlohmann::json::parse(run.out)["hash"], hash);
    }
    EXPECT_EQ(runCorbel({"test", challengePath("10-bell"), "--plan", signedWith(",2.75", "")}).status, 1);
    EXPECT_EQ(runCorbel({"test", challengePath("07-mast"), "--plan", text}).status, 2);
    const auto atRandom = [](const char* jobs) {
        return runCorbel({"test", challengePath("06-bridge"), "--random-plans", "4", "--jobs", jobs}).out;
    };
    EXPECT_THAT(atRandom("1"), testing::AllOf(HasSubstr("of 4 random plans win"), atRandom("2")));
}

TEST_F(BellPlan, AFailedTryKeepsItsChargesAndAChangedOneWinsAsIfPlannedSo) {
    std::vector<Action> hasty = solution;
    std::get<GearAction>(hasty[1].operation).delay = 0;
    EmbeddedRun run(level, {}, 16 << 20);
    const Game game(level);
    const auto planning = [&] { return Planning(level, run.actions(), run.state()); };
    const auto finish = [&] {
        EXPECT_FALSE(game.isClockRunning(run.state()));
        ASSERT_TRUE(run.act(game.fire(run.state()).value()));
        for (run.step(); game.isClockRunning(run.state());) {
            run.step();
        }
    };
    ASSERT_TRUE(run.replan({{hasty[0], hasty[1]}, hasty[2].frame}));
    finish();
    EXPECT_EQ(run.state().score.outcome, Score::Outcome::Spoilt);
    EXPECT_EQ(planning().volley().firedAt, hasty[2].frame);
    EXPECT_EQ(planning().forAnotherTry().actions, std::vector({hasty[0], hasty[1]}));

    ASSERT_TRUE(run.replan(planning().withDelay(1, 2.75).value()));
    EXPECT_EQ(Game::primedCharges(run.state()), 2);
    finish();
    EXPECT_EQ(run.state().hash(), tryPlan(level, solution).end.hash());
    EXPECT_TRUE(run.state().score.isWon());

    ASSERT_TRUE(run.replan(planning().without(0).value()));
    EXPECT_FALSE(planning().without(1));
    EXPECT_EQ(planning().volley().charges.at(0).delay, 2.75);
    EXPECT_EQ(game.left(Gear::Charge, run.state()), 1);
    ASSERT_TRUE(run.replan(planning().withoutLastStep().value()));
    EXPECT_EQ(run.state().frame, 0);
    EXPECT_FALSE(planning().withoutLastStep());
}

TEST(Planning, ASnapshotKeepsTheCountOfCuts) {
    const Level level = challengeNamed("07-mast");
    EmbeddedRun run(level, level.scenarios->front().actions, 0);
    while (run.state().frame < 60) {
        run.step();
    }
    EmbeddedRun other(level, {}, 0);
    ASSERT_TRUE(other.restore(run.snapshot()));
    EXPECT_EQ(other.state().score.used[Gear::Torch], 2);
}

} // namespace
} // namespace corbel::test
