#include "editor/document/files/opening.h"

#include "engine/io/formats/assets/assets.h"
#include "engine/io/formats/import.h"
#include "engine/io/native/native_file.h"

namespace corbel {

Result<OpenedFile> openOrImport(const std::filesystem::path& path, Progress* progress) {
    if (formatNamedBy(path, readableFormats())) {
        return importFile(path, {}, progress).map([](Level level) {
            level.rules = Rules::Physical;
            return OpenedFile{Document(level, {}, false)};
        });
    }
    return loadLevelOrBuilding(path, progress).map([&](LoadedLevel loaded) {
        std::ranges::move(assetWarnings(loaded.level, path), std::back_inserter(loaded.warnings));
        if (loaded.isBuildingFile) {
            return OpenedFile{Document(loaded.level), loaded.warnings, true};
        }
        return OpenedFile{Document(loaded.level, std::filesystem::absolute(path)), loaded.warnings};
    });
}

} // namespace corbel
