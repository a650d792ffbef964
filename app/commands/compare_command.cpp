#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "engine/core/text.h"
#include "engine/io/native/level_reader.h"
#include "engine/report/comparison_report.h"

namespace corbel {

Outcome run(const CompareCommand& command) {
    std::array<Level, 2> levels;
    std::array<Scenario, 2> scenarios;
    for (std::size_t side = 0; side < levels.size(); ++side) {
        const Result<Scenario> scenario = openLevel(command.levels[side]).and_then([&](const Level& level) {
            levels[side] = level;
            // Without a name, the old level's first scenario is looked for in the new one, wherever it is listed there.
            const bool hasNamesake = side == 1 && level.findScenario(scenarios[0].name) != nullptr;
            return pickScenario(level, hasNamesake ? scenarios[0].name : command.scenario, command.levels[side]);
        });
        if (!scenario) {
            return tl::unexpected(scenario.error());
        }
        scenarios[side] = *scenario;
    }
    const Comparison comparison = compare(levels, scenarios, ProgressLine(Text::tr("Comparing")).progress());
    printReport(command.json ? comparisonJson(comparison) : comparisonText(comparison));
    return command.failsOnDifference && comparison.differs() ? ExitStatus::Failed : ExitStatus::Done;
}

} // namespace corbel
