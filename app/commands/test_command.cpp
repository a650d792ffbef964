#include "app/commands/commands.h"

#include "app/commands/console.h"
#include "app/commands/test_report.h"
#include "engine/core/text.h"
#include "engine/io/files.h"

#include <chrono>

namespace corbel {
namespace {

Result<void> testLevel(const TestCommand& command, const std::string& path, const Level& level,
                       std::vector<ScenarioResult>& results) {
    Level updated = level;
    for (Scenario& scenario : updated.scenarios.edit()) {
        const auto start = std::chrono::steady_clock::now();
        const SimulationState end = endOf(level, scenario, ProgressLine(quote(scenario.name)).progress());
        warnOfUnsolved(end, path);
        if (command.update) {
            scenario = expecting(scenario, end);
        }
        const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        results.push_back({path, scenario.name, seconds, unmetExpectations(scenario, end)});
        if (!command.json) {
            printReport(resultText(results.back()));
        }
    }
    if (*updated.scenarios == *level.scenarios) {
        return {};
    }
    return writeLevel(updated, path).map([&] {
        printWarning({path, "", Text::tr("its expectations were rewritten")});
    });
}

} // namespace

Outcome run(const TestCommand& command) {
    // A bad file is reported before any long run.
    std::vector<Level> levels;
    for (const std::string& path : command.levels) {
        Result<Level> level = openLevel(path);
        if (!level) {
            return tl::unexpected(level.error());
        }
        levels.push_back(std::move(*level));
    }
    std::vector<ScenarioResult> results;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (const Result<void> tested = testLevel(command, command.levels[i], levels[i], results); !tested) {
            return tl::unexpected(tested.error());
        }
    }
    if (results.empty()) {
        return failure(levels.size() == 1 ? command.levels[0] : "", Text::tr("there is no scenario to run"));
    }
    const std::size_t failed = countFailed(results);
    printReport(command.json ? resultsJson(results)
                             : Text::tr("{0} passed, {1} failed\n", results.size() - failed, failed));
    return (command.junit ? writeFile(*command.junit, resultsJunit(results)) : Result<void>()).map([&] {
        return failed == 0 ? ExitStatus::Done : ExitStatus::Failed;
    });
}

} // namespace corbel
