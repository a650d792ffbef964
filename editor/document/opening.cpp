#include "editor/document/opening.h"

#include "engine/io/import.h"
#include "engine/io/level_reader.h"

namespace corbel {

Result<OpenedFile> openOrImport(const std::filesystem::path& path, Progress* progress) {
    if (isImportable(path)) {
        return importFile(path, {}, progress).map([](const Level& level) {
            return OpenedFile{Document(level, {}, false)};
        });
    }
    return loadLevel(path, progress).map([&](LoadedLevel loaded) {
        if (loaded.level.rules == Rules::Structural) {
            loaded.warnings.push_back(structuralRulesWarning(path));
        }
        return OpenedFile{Document(loaded.level, std::filesystem::absolute(path)), loaded.warnings};
    });
}

} // namespace corbel
