#include "app/commands/test_runner.h"

#include "app/commands/console.h"
#include "engine/core/text.h"
#include "engine/simulation/runs/run_warnings.h"
#include "engine/simulation/testing/scenario_run.h"
#include "engine/threads/jobs.h"

#include <chrono>

namespace corbel {
namespace {

/// One run of one scenario.
struct TestJob {
    std::size_t level = 0;
    std::size_t scenario = 0;
    int run = 0; ///< 0 is the plain one, and the varied ones follow it
    bool isLast = false;

    // What came of it
    double seconds = 0;
    std::vector<UnmetExpectation> unmet;
    std::vector<Problem> warnings;
    std::optional<Scenario> updated;
};

/// Scenarios are dealt out to the shards in turn, so that a level with many long ones is spread too.
std::vector<TestJob> jobsOf(const TestCommand& command, std::span<const Level> levels) {
    std::vector<TestJob> jobs;
    int dealt = 0;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        for (std::size_t scenario = 0; scenario < levels[level].scenarios->size(); ++scenario) {
            const bool isOwn = dealt++ % command.shard.count == command.shard.index - 1;
            for (int run = 0; isOwn && run <= command.variedRuns; ++run) {
                jobs.push_back({level, scenario, run, run == command.variedRuns});
            }
        }
    }
    return jobs;
}

bool isSolution(const Scenario& scenario, const Level& level) {
    return level.challenge && level.challenge->isSolvedBy(scenario);
}

std::vector<Problem> warningsAbout(const Scenario& scenario, const Level& level, const SimulationState& end,
                                   const std::string& path, bool varies) {
    std::vector<Problem> warnings = warningsOfRun(scenario, end, path);
    const std::string place = Text::tr("scenario {0}", quote(scenario.name));
    if (isSolution(scenario, level) || !scenario.misspeltExpect.empty()) {
        return warnings;
    }
    if (!scenario.expectsAnything()) {
        warnings.push_back({path, place, Text::tr("it expects nothing, so it cannot fail; --update fills that in")});
    } else if (varies && scenario.conditions.empty()) {
        warnings.push_back({path, place, Text::tr("it has no conditions, so its varied runs cannot fail")});
    }
    return warnings;
}

void carryOut(TestJob& job, const TestCommand& command, const Level& level) {
    const auto start = std::chrono::steady_clock::now();
    Scenario scenario = (*level.scenarios)[job.scenario];
    if (job.run > 0 && scenario.conditions.empty() && !isSolution(scenario, level)) {
        return;
    }
    scenario = job.run > 0 ? varied(scenario, job.run) : scenario;
    Progress unwatched;
    const ScenarioRun run = runScenario(level, scenario, unwatched);
    if (command.update && job.run == 0) {
        job.updated = scenario = expecting(scenario, run.end);
    }
    job.warnings = job.run == 0
                       ? warningsAbout(scenario, level, run.end, command.levels[job.level], command.variedRuns > 0)
                       : std::vector<Problem>();
    job.unmet = run.unmet(scenario);
    job.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// A challenge without a solution fails, since nothing shows that it can be won.
void addUnsolved(const TestCommand& command, std::span<const Level> levels, std::vector<ScenarioResult>& results) {
    for (std::size_t index = 0; index < levels.size() && command.shard.index == 1; ++index) {
        if (const std::optional<Challenge>& challenge = levels[index].challenge;
            challenge && challenge->solution.empty()) {
            results.push_back({.level = command.levels[index],
                               .name = challenge->title,
                               .unmet = {{"challenge", Text::tr("a win"), Text::tr("no solution")}},
                               .isScenario = false});
            printReport(command.json ? "" : resultText(results.back()));
        }
    }
}

} // namespace

std::vector<ScenarioResult> runScenarios(const TestCommand& command, std::vector<Level>& levels) {
    const std::vector<Level> originals = levels;
    std::vector<TestJob> jobs = jobsOf(command, levels);
    std::vector<ScenarioResult> results;
    addUnsolved(command, levels, results);
    std::optional<ProgressLine> line(std::in_place, Text::tr("Testing"));
    const auto take = [&](std::size_t index) {
        TestJob job = std::move(jobs[index]);
        Scenario& scenario = levels[job.level].scenarios.edit()[job.scenario];
        if (job.run == 0) {
            results.push_back(
                {command.levels[job.level], scenario.name, 0, job.unmet, job.warnings,
                 command.variedRuns > 0 ? std::optional(VariedResults{command.variedRuns}) : std::nullopt});
        } else if (std::optional<VariedResults>& runs = results.back().varied; runs && !job.unmet.empty()) {
            runs->failures.push_back({job.run, job.unmet});
        }
        if (job.updated) {
            results.back().updated = changedExpectations(scenario, *job.updated);
            scenario = *job.updated;
        }
        results.back().seconds += job.seconds;
        if (job.isLast) {
            line.reset();
            std::ranges::for_each(results.back().warnings, printWarning);
            printReport(command.json ? "" : resultText(results.back()));
            line.emplace(Text::tr("Testing"));
        }
        line->progress().fraction = static_cast<double>(index + 1) / static_cast<double>(jobs.size());
    };
    runJobs(
        jobs.size(), command.jobs,
        [&](std::size_t index) { carryOut(jobs[index], command, originals[jobs[index].level]); }, take);
    return results;
}

} // namespace corbel
