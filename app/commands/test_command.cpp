#include "app/commands/commands.h"

#include "app/commands/console.h"
#include "app/commands/junit_report.h"
#include "app/commands/outputs.h"
#include "app/commands/plan_tests.h"
#include "app/commands/test_report.h"
#include "app/commands/test_runner.h"
#include "engine/core/text.h"
#include "engine/io/base/files.h"
#include "engine/io/base/input_log.h"
#include "engine/io/base/paths.h"

namespace corbel {
namespace {

/// A CI server must not find an earlier run's report, whatever becomes of this run.
Result<void> startJunitReport(const std::string& path) {
    if (isStream(path)) {
        return {};
    }
    std::error_code reportedByTheWrite;
    create_directories(realFolderOf(path), reportedByTheWrite);
    return writeFile(path, junitReport({}, std::array{Problem{.cause = Text::tr("the run did not finish")}}));
}

Result<void> testLevels(const TestCommand& command, const std::vector<Level>& levels,
                        std::vector<ScenarioResult>& results) {
    if (std::ranges::all_of(levels, [](const Level& level) { return level.scenarios->empty() && !level.challenge; })) {
        return failure(levels.size() == 1 ? command.levels[0] : "", Text::tr("there is no scenario to run"));
    }
    std::vector<Level> updated = levels;
    results = runScenarios(command, updated);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (*updated[index].scenarios == *levels[index].scenarios) {
            continue;
        }
        InputLog::release(command.levels[index]);
        if (Result<void> written = writeLevel(updated[index], command.levels[index]); !written) {
            return written;
        }
        printWarning({command.levels[index], "", Text::tr("its expectations were rewritten")});
    }
    const std::size_t failed = countFailed(results);
    printReport(command.json ? resultsJson(results)
                             : Text::tr("{0} passed, {1} failed\n", results.size() - failed, failed));
    return {};
}

} // namespace

Outcome run(const TestCommand& command) {
    if (command.plan || command.randomPlans > 0) {
        return testPlans(command);
    }
    // Bad files are reported before any long run.
    std::vector<Level> levels;
    std::vector<Problem> errors;

    for (const std::string& path : command.levels) {
        if (Result<Level> level = openLevel(path)) {
            levels.push_back(std::move(*level));
        } else {
            errors.push_back(level.error());
        }
    }
    const auto keepError = [&](const Result<void>& result) {
        if (!result) {
            errors.push_back(result.error());
        }
    };
    const Result<void> reports =
        checkOutputs(std::array{Output{"--junit", command.junit, Output::Kind::Report}}).and_then([&] {
            return command.junit ? startJunitReport(*command.junit) : Result<void>();
        });
    keepError(reports);

    std::vector<ScenarioResult> results;
    if (errors.empty()) {
        keepError(testLevels(command, levels, results));
    }
    if (command.junit && reports) {
        keepError(writeFile(*command.junit, junitReport(results, errors)));
    }
    if (errors.empty()) {
        return countFailed(results) == 0 ? ExitStatus::Done : ExitStatus::Failed;
    }
    std::for_each(errors.begin(), errors.end() - 1, printError);
    return tl::unexpected(errors.back());
}

} // namespace corbel
