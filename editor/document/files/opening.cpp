#include "editor/document/files/opening.h"

#include "engine/io/base/paths.h"
#include "engine/io/formats/assets/assets.h"
#include "engine/io/formats/import.h"
#include "engine/io/native/native_file.h"

namespace corbel {

Result<OpenedFile> openOrImport(const std::filesystem::path& path, Progress* progress) {
    if (formatNamedBy(path, readableFormats())) {
        return importFile(path, {}, progress).map([&](const Imported& imported) {
            OpenedFile opened{Document(imported.level, {}, false)};
            for (const std::string& warning : imported.warnings) {
                opened.warnings.push_back({path, "", warning});
            }
            return opened;
        });
    }
    // A level may have any name, so only a file that is none is told what else could be opened.
    const auto nameOtherKinds = [&](Problem problem) {
        if (problem.kind == ProblemKind::Syntax && !foldName(path.string()).ends_with(".json") && !isStream(path) &&
            !holdsLevelOrBuilding(path)) {
            problem.cause += Text::tr(". It is no level, nor of a kind that can be imported: {0}",
                                      extensionsOf(readableFormats(), "", ", "));
        }
        return problem;
    };
    return loadLevelOrBuilding(path, progress).map_error(nameOtherKinds).map([&](LoadedLevel loaded) {
        std::ranges::move(assetWarnings(loaded.level, path), std::back_inserter(loaded.warnings));
        if (loaded.isBuildingFile) {
            return OpenedFile{Document(loaded.level), loaded.warnings, true};
        }
        return OpenedFile{Document(loaded.level, std::filesystem::absolute(path)), loaded.warnings};
    });
}

} // namespace corbel
