#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/outputs.h"
#include "engine/io/base/input_log.h"
#include "engine/io/json/json_text.h"
#include "engine/simulation/standing/make_stand.h"

namespace corbel {
namespace {

std::string importJson(const Imported& imported, const std::optional<StandReport>& stand) {
    JsonLine skipped;
    for (const auto& [name, count] : imported.skipped) {
        skipped.add(name, count);
    }
    JsonLine line;
    line.add("blocks", imported.level.blocks.size())
        .add("materials", imported.level.materials.own().size())
        .add("cells", imported.cells)
        .add("size", Vec3(imported.size))
        .raw("skipped", skipped.text());
    if (imported.up) {
        line.add("up", upAxisNames[static_cast<int>(*imported.up)]);
    }
    if (imported.blockSize) {
        line.add("blockSize", *imported.blockSize);
    }
    if (stand) {
        JsonLine factors;
        for (const auto& [material, factor] : stand->strengthened) {
            factors.add(material, factor);
        }
        line.raw("stand", JsonLine()
                              .add("dropped", stand->dropped)
                              .add("added", stand->added)
                              .add("lintels", stand->shoring.lintels)
                              .add("posts", stand->shoring.posts)
                              .add("ties", stand->shoring.ties)
                              .raw("strengthened", factors.text())
                              .add("unsolved", stand->unsolved)
                              .text());
    }
    return line.text() + "\n";
}

std::string importText(const std::string& output, const Imported& imported, const std::optional<StandReport>& stand) {
    std::string text = Text::tr("{0}: blocks: {1}, materials: {2}, cells: {3}\n", output, imported.level.blocks.size(),
                                imported.level.materials.own().size(), imported.cells);
    if (imported.blockSize) {
        text += Text::tr("  its blocks are {0} m; --size sets another size\n", *imported.blockSize);
    }
    if (imported.isUpByShape) {
        text += Text::tr("  the file states no up axis, and by its shape {0} is up; --up sets another\n",
                         upAxisNames[imported.up == UpAxis::Z ? 1 : 0]);
    }
    for (const auto& [name, count] : imported.skipped) {
        text += Text::tr("  skipped {0}: {1}\n", quote(name), count);
    }
    for (const std::string& sentence : stand ? stand->sentences() : std::vector<std::string>()) {
        text += "  " + sentence + "\n";
    }
    return text;
}

Outcome finishImport(const ImportCommand& command, Imported imported) {
    for (const std::string& warning : imported.warnings) {
        printWarning({command.file, "", warning});
    }
    imported.level.rules = command.rules;
    std::optional<StandReport> stand;
    if (command.stands) {
        stand = makeStand(
            imported.level, [](BuildingId) { return true; }, &ProgressLine(Text::tr("Making it stand")).progress());
        for (const std::string& warning : stand->warnings()) {
            printWarning({command.file, "--stand", warning});
        }
        if (!stand->stands()) {
            printReport(command.json ? importJson(imported, stand) : importText(command.output, imported, stand));
            printError({command.file, "--stand",
                        Text::tr("it could not be made to stand, so no level was written; try --hollow or a smaller "
                                 "--height, or leave --stand out")});
            return ExitStatus::Failed;
        }
    }
    return writeLevel(imported.level, command.output).map([&] {
        printReport(command.json ? importJson(imported, stand) : importText(command.output, imported, stand));
        return ExitStatus::Done;
    });
}

} // namespace

Outcome run(const ImportCommand& command) {
    const auto checkLevelName = [&] { return checkOutput(command.output, Output::Kind::Level); };
    InputLog::note(command.file);
    return checkLevelName()
        .and_then([&] { return command.map ? loadMaterialMap(*command.map) : MaterialMap(); })
        .and_then([&](MaterialMap map) {
            ImportOptions options = command.options;
            options.map = std::move(map);
            return importFile(command.file, options, &ProgressLine(Text::tr("Importing")).progress());
        })
        .and_then([&](Imported imported) {
            // Only now is it known which other files the model names.
            return checkLevelName().and_then([&] { return finishImport(command, std::move(imported)); });
        });
}

} // namespace corbel
