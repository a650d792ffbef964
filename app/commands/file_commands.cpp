#include "app/commands/commands.h"

#include "app/commands/collection_export.h"
#include "app/commands/console.h"
#include "app/commands/outputs.h"
#include "engine/core/text.h"
#include "engine/io/base/files.h"
#include "engine/io/base/input_log.h"
#include "engine/io/json/json_text.h"
#include "engine/io/native/building_file.h"
#include "engine/report/reports.h"

namespace corbel {

Outcome run(const CheckCommand& command) {
    return openLevelOrBuilding(command.level).and_then([&](const LoadedLevel& read) -> Outcome {
        const Level& level = read.level;
        const std::optional<Block> toBreak = command.drop ? level.blocks.holding(*command.drop) : std::nullopt;
        if (command.drop && !toBreak) {
            return tl::unexpected(
                Problem{command.level, "--drop", Text::tr("there is no block at {0}", jsonText(*command.drop))});
        }
        const LevelCheck check = checkLevel(level, toBreak, &ProgressLine(Text::tr("Checking")).progress());
        for (const std::string& name : command.json ? check.tooLarge : std::vector<std::string>()) {
            printWarning({command.level, "", tooLargeText(name)});
        }
        printReport(command.json ? checkJson(check) : checkText(check));
        return command.strict && !check.stands() ? ExitStatus::Failed : ExitStatus::Done;
    });
}

Outcome run(const FormatCommand& command) {
    const std::string output = command.output.value_or(command.level);
    return openLevelOrBuilding(command.level)
        .and_then([&](const LoadedLevel& read) {
            InputLog::release(command.level);
            return read.isBuildingFile ? writeFile(output, buildingText(read.level, output))
                                       : writeLevel(read.level, output);
        })
        .map([] { return ExitStatus::Done; });
}

Outcome run(const ExportCommand& command) {
    if (command.levels.size() > 1 || command.addsPictures) {
        return exportCollection(command);
    }
    const std::string& path = command.levels[0];
    return openLevel(path).and_then([&](const Level& level) {
        return checkOutput(command.output, Output::Kind::Report)
            .and_then([&] { return pickScenario(level, command.scenario, path); })
            .and_then([&](const Scenario& scenario) -> Result<std::vector<Problem>> {
                ExportOptions options{command.scenario ? std::optional(scenario) : std::nullopt, command.settings};
                options.settings.levelName = levelNameOf(path);
                if (!command.buildings.empty()) {
                    const Result<Selection> part = buildingsNamed(command.buildings, level);
                    if (!part) {
                        return failure(path, part.error().cause);
                    }
                    options.part = *part;
                }
                return exportLevel(level, command.output, options, ProgressLine(Text::tr("Exporting")).progress());
            })
            .map([](const std::vector<Problem>& warnings) {
                std::ranges::for_each(warnings, printWarning);
                return ExitStatus::Done;
            });
    });
}

} // namespace corbel
