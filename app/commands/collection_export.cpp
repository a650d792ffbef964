#include "app/commands/collection_export.h"

#include "app/commands/console.h"
#include "app/commands/outputs.h"
#include "engine/core/text.h"
#include "engine/io/base/files.h"
#include "engine/io/formats/assets/assets.h"
#include "engine/io/formats/web/web_page_format.h"

namespace corbel {
namespace {

Result<std::string> pictureBeside(const std::filesystem::path& level) {
    const std::filesystem::path path = level.parent_path() / (levelNameOf(level) + ".jpg");
    return readFile(path).and_then([&](const std::string& bytes) -> Result<std::string> {
        if (const Result<Image> image = decodeImage(bytes); !image) {
            return failure(path, image.error().cause);
        }
        return bytes;
    });
}

Result<std::vector<PageLevel>> openAll(const ExportCommand& command) {
    std::vector<PageLevel> levels;
    for (const std::string& path : command.levels) {
        Result<Level> level = openLevel(path);
        Result<std::string> picture = level && command.addsPictures ? pictureBeside(path) : std::string();
        if (!level || !picture) {
            return tl::unexpected(level ? picture.error() : level.error());
        }
        levels.push_back({std::move(*level), levelNameOf(path), std::nullopt, std::move(*picture)});
    }
    return levels;
}

} // namespace

Outcome exportCollection(const ExportCommand& command) {
    if (!formatNamedBy(command.output, std::vector{webPageFormat()})) {
        return failure(command.output,
                       Text::tr("only a web page can hold several levels or pictures; export a .html file"));
    }
    if (command.scenario || !command.buildings.empty() || command.settings.addsColliders) {
        return failure("", Text::tr("--scenario, --building and --colliders are for one level, without --pictures"));
    }
    return openAll(command).and_then(webPageOf).and_then([&](const ExportedFile& page) {
        std::ranges::for_each(page.warnings, printWarning);
        return checkOutput(command.output, Output::Kind::Report)
            .and_then([&] { return writeFile(command.output, page.bytes); })
            .map([] { return ExitStatus::Done; });
    });
}

} // namespace corbel
