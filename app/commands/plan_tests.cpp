#include "app/commands/plan_tests.h"

#include "app/commands/console.h"
#include "engine/core/text.h"
#include "engine/io/base/files.h"
#include "engine/io/formats/importing/import_job.h"
#include "engine/io/json/json_text.h"
#include "engine/runtime/game/plan_text.h"
#include "engine/runtime/game/tries.h"
#include "engine/simulation/challenges/judge.h"
#include "engine/threads/jobs.h"

#include <nlohmann/json.hpp>

namespace corbel {
namespace {

Result<Level> openChallenge(const std::string& path) {
    return openLevel(path).and_then([&](Level level) -> Result<Level> {
        if (!level.challenge) {
            return failure(path, Text::tr("this level has no challenge"));
        }
        return level;
    });
}

Result<std::vector<Action>> planNamedBy(const std::string& argument, const Level& level) {
    std::error_code unused;
    const bool isText =
        foldName(argument).find("corbel-plan,") != std::string::npos && !std::filesystem::exists(argument, unused);
    return (isText ? argument : readFile(argument)).and_then([&](const std::string& text) {
        return readPlan(text, level).map_error([&](Problem problem) {
            problem.file = isText ? "--plan" : argument;
            return problem;
        });
    });
}

Outcome playByPlan(const TestCommand& command, const Level& level) {
    return planNamedBy(*command.plan, level).map([&](std::vector<Action> actions) {
        const SimulationState end = tryPlan(level, std::move(actions)).end;
        const Score& score = end.score;
        const int stars = score.stars(*level.challenge);
        const std::string verdict =
            stars > 0 ? Text::tr("a win with {0} of 3 stars", stars) : lossText(*level.challenge, score);
        const Json report{{"won", stars > 0},   {"stars", stars},     {"tools", score.used.total()},
                          {"frame", end.frame}, {"hash", end.hash()}, {"verdict", verdict}};
        printReport(command.json ? report.dump(2) + "\n"
                                 : Text::tr("{0}; tools {1}, frame {2}, hash {3}\n", verdict, score.used.total(),
                                            end.frame, end.hash()));
        return stars > 0 ? ExitStatus::Done : ExitStatus::Failed;
    });
}

/// The wins, each with its seed, its stars and its plan.
Json playAtRandom(const TestCommand& command, const Level& level) {
    std::vector<Json> results(command.randomPlans);
    Json wins = Json::array();
    ProgressLine line(Text::tr("Testing"));
    const auto play = [&](std::size_t index) {
        const Try tried = tryAtRandom(level, static_cast<int>(index) + 1);
        if (const int stars = tried.end.score.stars(*level.challenge); stars > 0) {
            results[index] = {{"seed", index + 1}, {"stars", stars}, {"plan", planText(tried.actions, level).value()}};
        }
    };
    runJobs(results.size(), command.jobs, play, [&](std::size_t index) {
        if (!results[index].is_null()) {
            wins.push_back(results[index]);
        }
        line.progress().fraction = static_cast<double>(index + 1) / static_cast<double>(results.size());
    });
    return wins;
}

} // namespace

Outcome testPlans(const TestCommand& command) {
    if (command.plan && command.levels.size() > 1) {
        return failure("--plan", Text::tr("a plan is for one level"));
    }
    std::vector<Level> levels;
    for (const std::string& path : command.levels) {
        Result<Level> level = openChallenge(path);
        if (!level) {
            return tl::unexpected(level.error());
        }
        levels.push_back(std::move(*level));
    }
    if (command.plan) {
        return playByPlan(command, levels[0]);
    }
    Json report = Json::array();
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const Json wins = playAtRandom(command, levels[index]);
        const auto best =
            std::ranges::count_if(wins, [](const Json& win) { return win["stars"] == Challenge::mostStars; });
        report.push_back({{"level", validText(command.levels[index])}, {"plans", command.randomPlans}, {"wins", wins}});
        printReport(command.json ? ""
                                 : Text::tr("{0}: {1} of {2} random plans win, {3} with three stars\n",
                                            command.levels[index], wins.size(), command.randomPlans, best));
    }
    printReport(command.json ? report.dump(2) + "\n" : "");
    return ExitStatus::Done;
}

} // namespace corbel
